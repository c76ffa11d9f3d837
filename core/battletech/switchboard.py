"""The End Phase's settings under optional rules: searchlights, auto-ejection, targeting and jettison (pp. 62, 81-85).

They are asked in turn. An item from the first weapon on is a weapon, by its index after that.
"""

import enum

from mechgym.core.agenda import push
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.terms import Searchlight
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Mech, has_quirk
from mechgym.core.battletech.special.ejection import has_ejection_seat
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate, Step
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.battletech.whereabouts import nearest_enemy_distance
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, settle_on
from mechgym.core.events import emit
from mechgym.core.state import Decision

_LEAST_LONG_RANGE = 10


class Item(enum.IntEnum):
    SEARCHLIGHT = 0
    AUTO_EJECT = 1
    RANGE_FOCUS = 2
    FIRST_WEAPON = 3


_QUESTIONS = (Question.SEARCHLIGHT, Question.AUTO_EJECT, Question.RANGE_FOCUS, Question.JETTISON)


@rule
def _applies(battle: Battlefield, mech: Mech, item: int) -> bool:
    """A searchlight is its player's to switch even under `assist`."""
    match item:
        case Item.SEARCHLIGHT:
            return mech.searchlight != Searchlight.NONE
        case Item.AUTO_EJECT:
            return not battle.assist and has_ejection_seat(mech)
        case Item.RANGE_FOCUS:
            return has_quirk(mech, Quirk.VARIABLE_RANGE)
    weapon = mech.weapons[item - Item.FIRST_WEAPON]
    is_able = not (battle.assist or mech.shut_down or is_submerged(battle.board, mech))
    return (
        is_able and includes(weapon.quirks, WeaponQuirk.JETTISONABLE) and not mech.sections[weapon.location].destroyed
    )


@rule
def weapon_in_question(decision: Decision) -> int:
    """That is to be turned, or jettisoned."""
    return decision.target - (Item.FIRST_WEAPON if decision.question == Question.JETTISON else 0)


@rule
def should_refocus(battle: Battlefield, mech: Mech) -> bool:
    return (nearest_enemy_distance(battle, mech) >= _LEAST_LONG_RANGE) != mech.temperament.favours_long_range


@rule
def offer_adjustment(battle: Battlefield, unit: int, first: int) -> None:
    mech = battle.mechs[unit]
    if mech.unconscious or mech.is_abandoned or mech.fate != Fate.ALIVE:
        return
    for item in range(first, Item.FIRST_WEAPON + mech.weapon_count):
        if _applies(battle, mech, item):
            push(battle, Step.ADJUST, unit, item + 1)
            ask(battle, _QUESTIONS[min(item, len(_QUESTIONS) - 1)], mech.side, unit, item)
            offer(battle, Option.DECLINE)
            offer(battle, Option.CONFIRM)
            if battle.assist and item == Item.RANGE_FOCUS:
                settle_on(battle, Option.CONFIRM if should_refocus(battle, mech) else Option.DECLINE)
            return


@rule
def answer_adjustment(battle: Battlefield, unit: int, item: int, option: int) -> None:
    mech = battle.mechs[unit]
    if option == Option.DECLINE:
        return
    mech.appraisal.guns_stale |= item >= Item.RANGE_FOCUS
    match item:
        case Item.SEARCHLIGHT:
            mech.searchlight = Searchlight.OFF if mech.searchlight == Searchlight.ON else Searchlight.ON
            emit(battle, Event.SEARCHLIGHT_SET, unit, mech.searchlight == Searchlight.ON)
        case Item.AUTO_EJECT:
            mech.auto_ejects = not mech.auto_ejects
            emit(battle, Event.AUTO_EJECT_SET, unit, mech.auto_ejects)
        case Item.RANGE_FOCUS:
            mech.temperament.favours_long_range = not mech.temperament.favours_long_range
            emit(battle, Event.RANGE_SET, unit, mech.temperament.favours_long_range)
        case _:
            mech.weapons[item - Item.FIRST_WEAPON].is_loose = mech.temperament.is_jettisoning = True
