"""Where a hit lands: the roll, its transfer, a called shot, a shield, and a Mettle point."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, is_offered, offer, settle_on
from mechgym.core.dice import roll_die
from mechgym.core.events import emit
from mechgym.core.untitled_mech.armor import penetration
from mechgym.core.untitled_mech.barriers import damage_stopped
from mechgym.core.untitled_mech.defense import raises_shield
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.questions import FIRST_LOCATION, Option, Question
from mechgym.core.untitled_mech.space import sides_toward
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, has_talent, is_active, is_fielded
from mechgym.core.untitled_mech.terms import FAR, GRAPPLE, NONE, Step, Stroke, Tag, Talent, Transfer

_PERCENTILE = 100


@rule
def location_at(mech: Mech, roll: int) -> int:
    place = 0
    while mech.sheet.locations[place].last_roll < roll:
        place += 1
    return place


@rule
def chance_of_location(mech: Mech, place: int) -> int:
    """Per cent, before any transfer."""
    return mech.sheet.locations[place].last_roll - (mech.sheet.locations[place - 1].last_roll if place > 0 else 0)


@rule
def roll_percentile(battle: Battlefield) -> int:
    """The tens, and then the ones. A 10 reads as 0, and two of them as 100."""
    roll = roll_die(battle.dice, 10) % 10 * 10 + roll_die(battle.dice, 10) % 10
    return roll if roll > 0 else _PERCENTILE


@rule
def is_double(roll: int) -> bool:
    return roll // 10 % 10 == roll % 10


@rule
def reversed_roll(roll: int) -> int:
    return roll if is_double(roll) else roll % 10 * 10 + roll // 10


@rule
def _most_similar(mech: Mech, place: int) -> int:
    best, least, lost = mech.sheet.core, FAR, mech.sheet.locations[place]
    for other in range(mech.sheet.location_count):
        difference = 2 * abs(chance_of_location(mech, other) - chance_of_location(mech, place))
        difference += mech.sheet.locations[other].limb != lost.limb
        if includes(mech.fitness.present, other) and difference < least:
            best, least = other, difference
    return best


@rule
def _transferred(battle: Battlefield, mech: Mech, place: int) -> int:
    """NONE where it is to be rolled again."""
    if includes(mech.fitness.present, place):
        return place
    match battle.options.transfer:
        case Transfer.CORE:
            return mech.sheet.core
        case Transfer.SIMILAR:
            return _most_similar(mech, place)
        case Transfer.NEARBY:
            parent = mech.sheet.locations[place].parent
            return parent if includes(mech.fitness.present, parent) else mech.sheet.core
    return NONE


@rule
def roll_location(battle: Battlefield, mech: Mech) -> tuple[int, int]:
    """The location, and the roll that stood."""
    place, roll = NONE, 0
    while place == NONE:
        roll = roll_percentile(battle)
        place = _transferred(battle, mech, location_at(mech, roll))
    return place, roll


@rule
def _offer_each(battle: Battlefield, mech: Mech, places: int) -> None:
    for place in range(mech.sheet.location_count):
        if includes(places, place):
            offer(battle, FIRST_LOCATION + place)


@rule
def _offer_once(battle: Battlefield, place: int) -> None:
    if place != NONE and not is_offered(battle, FIRST_LOCATION + place):
        offer(battle, FIRST_LOCATION + place)


@rule
def _is_rolled(battle: Battlefield, attack: Attack, unit: int) -> bool:
    """A grappler needs no roll to work on the location that it holds, or to shift its grip."""
    holds_on = attack.weapon == GRAPPLE and battle.mechs[attack.unit].grip.victim == unit
    return attack.stroke == Stroke.CALLED or not (holds_on or attack.stroke == Stroke.SHIFT_GRIP)


@rule
def offer_call(battle: Battlefield, unit: int) -> None:
    """The attacker's choice among what the dice allow, which is most often none."""
    attack, mech = battle.attack, battle.mechs[unit]
    attacker = battle.mechs[attack.unit]
    ask(battle, Question.CALL, attacker.side, attack.unit, unit)
    attack.criticals = 0
    if not _is_rolled(battle, attack, unit):
        places = mech.fitness.present if attack.stroke == Stroke.SHIFT_GRIP else 1 << attacker.grip.place
        _offer_each(battle, mech, places)
        return
    is_called = attack.stroke == Stroke.CALLED and unit == attack.target and is_fielded(attacker)
    for _ in range(2 if is_called and has_talent(attacker, Talent.SHARPSHOOTER) else 1):
        place, roll = roll_location(battle, mech)
        attack.criticals |= is_double(roll) << place
        _offer_once(battle, place)
        if is_called:
            _offer_once(battle, _transferred(battle, mech, location_at(mech, reversed_roll(roll))))


@rule
def answer_call(battle: Battlefield, unit: int, place: int) -> None:
    battle.attack.place, battle.attack.is_critical = place, includes(battle.attack.criticals, place)
    push(battle, Step.LAND_HIT, unit)
    if _is_rolled(battle, battle.attack, unit):
        push(battle, Step.REDIRECT, unit)


@rule
def damage_of_hit(attack: Attack) -> int:
    return max(attack.damage // attack.scattershot, min(attack.damage, 1))


@rule
def would_penetrate(battle: Battlefield, attack: Attack, unit: int, place: int) -> int:
    damage = damage_of_hit(attack)
    return penetration(battle, attack, unit, place, damage - damage_stopped(battle, attack, unit, damage))


@rule
def is_vital(mech: Mech, place: int) -> bool:
    return place in (mech.sheet.core, mech.sheet.cockpit)


@rule
def _best_refuge(battle: Battlefield, unit: int, places: int) -> int:
    mech, best, least = battle.mechs[unit], NONE, FAR
    for place in range(mech.sheet.location_count):
        loss = 2 * would_penetrate(battle, battle.attack, unit, place) + is_vital(mech, place)
        if includes(places, place) and loss < least:
            best, least = place, loss
    return best


@rule
def next_hit(battle: Battlefield, unit: int, margin: int, hits: int) -> None:
    """A hit that barely beats the defence may be taken on the shield. `assist` does so if it then does no harm."""
    attack, mech = battle.attack, battle.mechs[unit]
    if hits == 0 or not is_fielded(mech):
        return
    push(battle, Step.HIT, unit, margin, hits - 1)
    if includes(attack.tags, Tag.MEGA_BEAM) or attack.stroke == Stroke.ESCAPE:
        push(battle, Step.LAND_HIT, unit)
        return
    places = mech.sheet.shield.protects & mech.fitness.present
    ask(battle, Question.SHIELD, mech.side, unit)
    offer(battle, Option.DECLINE)
    is_glancing = margin <= mech.sheet.shield.bonus and _is_rolled(battle, attack, unit)
    if not (is_glancing and places and raises_shield(mech, sides_toward(battle, mech, attack.origin))):
        return
    best = _best_refuge(battle, unit, places)
    if not battle.assist:
        _offer_each(battle, mech, places)
    elif would_penetrate(battle, attack, unit, best) == 0:
        settle_on(battle, FIRST_LOCATION + best)


@rule
def answer_shield(battle: Battlefield, unit: int, option: int) -> None:
    if option == Option.DECLINE:
        offer_call(battle, unit)
        return
    battle.attack.place, battle.attack.is_critical = option - FIRST_LOCATION, False
    emit(battle, Event.REDIRECTED, unit, battle.attack.place)
    push(battle, Step.LAND_HIT, unit)


@rule
def _is_dire(battle: Battlefield, unit: int) -> bool:
    attack, mech = battle.attack, battle.mechs[unit]
    damage = would_penetrate(battle, attack, unit, attack.place)
    is_harmless = attack.weapon == GRAPPLE or attack.tags & (1 << Tag.PAINTBALL | 1 << Tag.TANGLER) != 0
    return damage > 0 and not is_harmless and (attack.is_critical or damage >= mech.sheet.locations[attack.place].sp)


@rule
def offer_redirection(battle: Battlefield, unit: int) -> None:
    """Under `assist`, only for a hit that would destroy its location, or is critical and penetrates."""
    mech = battle.mechs[unit]
    if mech.sheet.pilot.points == 0 or not is_active(mech) or (battle.assist and not _is_dire(battle, unit)):
        return
    ask(battle, Question.REDIRECT, mech.side, unit)
    offer(battle, Option.DECLINE)
    _offer_each(battle, mech, mech.fitness.present & ~(1 << battle.attack.place))


@rule
def redirect(battle: Battlefield, unit: int, place: int) -> None:
    battle.mechs[unit].sheet.pilot.points -= 1
    battle.attack.place, battle.attack.is_critical = place, False
    emit(battle, Event.SPENT_METTLE, unit, FIRST_LOCATION + place)
