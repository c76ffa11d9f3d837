"""Arrow IV homing missiles (pp. 97-98)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import are_foes, is_on_board
from mechgym.core.battletech.damage.blasts import blast_hex
from mechgym.core.battletech.damage.hit_location import Hit, count_attack, land_attack, land_blast
from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.shots import ARROW_NUMBER
from mechgym.core.battletech.fire.sight import side_facing
from mechgym.core.battletech.fire.underwater import is_wading
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.record_sheet import ARROW
from mechgym.core.battletech.state import Battlefield, Missile
from mechgym.core.battletech.terms import Cover, Impact, Step
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, default_choice, offer, settle_on, unit_choice
from mechgym.core.dice import below, d6
from mechgym.core.events import emit
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_HOMING_RANGE = 8
_ARROW_DAMAGE = 20
_BLAST_DAMAGE = 5
_HIGHEST_ROLL_TO_STRAY = 3


@rule
def launch_missile(battle: Battlefield, unit: int, index: int, target: int) -> None:
    """At the hex where the target now stands."""
    mech, missile = battle.mechs[unit], battle.missiles[battle.missile_count]
    missile.unit, missile.start, missile.hex = unit, mech.hex, battle.mechs[target].hex
    missile.round = battle.round + mech.weapons[index].shot.is_indirect
    battle.missile_count += 1
    emit(battle, Event.LAUNCHED, unit, index)


@rule
def _take_missile(battle: Battlefield, index: int) -> None:
    battle.missile_count -= 1
    for later in range(index, battle.missile_count):
        battle.missiles[later] = battle.missiles[later + 1]
    battle.missiles[battle.missile_count] = Missile()


@rule
def home_in(battle: Battlefield) -> None:
    """With the next missile that arrives in this turn."""
    for index in range(battle.missile_count):
        if battle.missiles[index].round == battle.round:
            push(battle, Step.HOME_IN)
            _offer_designated(battle, index)
            return


@rule
def _offer_designated(battle: Battlefield, index: int) -> None:
    """The nearest to its hex first."""
    missile = battle.missiles[index]
    firer = battle.mechs[missile.unit]
    ask(battle, Question.HOMING, firer.side, NO_UNIT, index)
    for hexes in range(_HOMING_RANGE + 1):
        for target in range(battle.unit_count):
            other = battle.mechs[target]
            is_marked = are_foes(firer, other) and other.turn.is_designated and not is_submerged(battle.board, other)
            if is_marked and distance(battle.board.grid, missile.hex, other.hex) == hexes:
                offer(battle, unit_choice(target))
    if battle.decision.count == 0:
        emit(battle, Event.MISSILE_LOST, missile.unit)
        _take_missile(battle, index)
    elif battle.assist:
        settle_on(battle, default_choice(battle))


@rule
def _strays_to(battle: Battlefield, side: int, target: int) -> int:
    """A Nemesis pod on a friend next to the target may draw it."""
    chosen, seen = target, 0
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        mech = battle.mechs[friend]
        is_marked = (
            is_on_board(mech) and includes(mech.pods, Munition.NEMESIS_POD) and not is_submerged(battle.board, mech)
        )
        if is_marked and distance(battle.board.grid, mech.hex, battle.mechs[target].hex) == 1:
            seen += 1
            chosen = friend if seen == 1 or below(battle.dice, seen) == 0 else chosen
    return chosen if seen > 0 and d6(battle.dice) <= _HIGHEST_ROLL_TO_STRAY else target


@rule
def answer_homing(battle: Battlefield, index: int, choice: int) -> None:
    unit, start, hit = battle.missiles[index].unit, battle.missiles[index].start, Hit()
    _take_missile(battle, index)
    target = _strays_to(battle, battle.mechs[unit].side, chosen_unit(choice))
    hit.impact, hit.direction = Impact.PROJECTILE, side_facing(battle.board, battle.mechs[target], start)
    hit.cover = Cover.LEGS if is_wading(battle.board, battle.mechs[target]) else Cover.NONE
    hit.means = ARROW
    is_hit = passes(battle, Event.HOMED_IN, unit, ARROW_NUMBER, target)
    count_attack(battle, unit, target, is_hit)
    if not (is_hit or is_plain(battle.board)):
        blast_hex(battle, battle.mechs[target].hex, _BLAST_DAMAGE, start, target)
    if is_hit:
        land_attack(battle, unit, target, _ARROW_DAMAGE, _ARROW_DAMAGE, hit)
    else:
        land_blast(battle, target, _BLAST_DAMAGE, hit.direction)
