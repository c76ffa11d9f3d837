"""A blow lands: its target may brace, then come the damage, the effects and the knockback."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.lancer.conditions import afflict
from mechgym.core.lancer.displacement import shove
from mechgym.core.lancer.harm import Toll, credited, suffer, toll_of
from mechgym.core.lancer.questions import Option, Question
from mechgym.core.lancer.reactions import can_react, react
from mechgym.core.lancer.sheet import is_attack
from mechgym.core.lancer.state import Battlefield, Blow, Body, is_fielded, power_of
from mechgym.core.lancer.terms import NO_ZONE, Condition, Kind, Outcome, Roll, Source, Stat, Step, Until

_WORTH_ASKING = 4  # damage that bracing saves


@rule
def top_blow(battle: Battlefield) -> Blow:
    return battle.blows[battle.blow_count - 1]


@rule
def breaks(body: Body, toll: Toll) -> int:
    """Whether it would cost structure, plus whether it would cost stress."""
    is_broken = toll.damage + toll.burn >= body.hp + body.overshield
    return int(is_broken) + int(body.heat + toll.heat > body.stats[Stat.HEAT_CAP])


@rule
def _may_brace(battle: Battlefield, blow: Blow) -> bool:
    body = battle.bodies[blow.target]
    is_hit = is_attack(power_of(battle, blow.user, blow.power)) and blow.outcome != Outcome.MISS
    if not is_hit or body.kind != Kind.MECH or not can_react(battle, blow.target):
        return False
    full, braced = toll_of(body, blow, False), toll_of(body, blow, True)
    saved = full.damage + full.burn - braced.damage - braced.burn
    if battle.assist:
        return saved >= _WORTH_ASKING or breaks(body, braced) < breaks(body, full)
    return full.damage + full.burn + full.heat > 0


@rule
def offer_brace(battle: Battlefield) -> None:
    blow = top_blow(battle)
    if _may_brace(battle, blow):
        ask(battle, Question.BRACE, battle.bodies[blow.target].side, blow.target)
        offer(battle, Option.DECLINE)
        offer(battle, Option.BRACE)
    else:
        land_blow(battle, False)


@rule
def land_blow(battle: Battlefield, braces: bool) -> None:
    blow = top_blow(battle)
    if braces:
        react(battle, blow.target, Option.BRACE)
        afflict(battle, blow.target, Condition.BRACED, Until.NEXT_TURN, Source.OWN)
    push(battle, Step.DROP_BLOW)
    push(battle, Step.KNOCK)
    push(battle, Step.EFFECTS)
    damage = suffer(battle, blow, braces)
    if power_of(battle, blow.user, blow.power).is_hostile:
        shot = battle.bodies[credited(battle, blow.user)].last_shot
        shot.round, shot.target, shot.outcome, shot.damage = battle.round, blow.target, blow.outcome, damage
        shot.start, shot.end = battle.bodies[blow.user].hex, battle.bodies[blow.target].hex


@rule
def wants_knockback(battle: Battlefield, blow: Blow) -> bool:
    """As `assist` has it: a brawler keeps its foe close, unless that foe holds a zone."""
    is_holding = battle.terrain[battle.bodies[blow.target].hex].zone != NO_ZONE
    return power_of(battle, blow.user, blow.power).roll != Roll.MELEE or is_holding


@rule
def offer_knockback(battle: Battlefield) -> None:
    blow = top_blow(battle)
    if blow.outcome == Outcome.MISS or blow.knockback <= 0 or not is_fielded(battle.bodies[blow.target]):
        return
    if battle.assist or blow.user >= battle.unit_count:
        answer_knockback(battle, wants_knockback(battle, blow))
    else:
        ask(battle, Question.KNOCKBACK, battle.bodies[blow.user].side, blow.user)
        offer(battle, Option.DECLINE)
        offer(battle, Option.CONFIRM)


@rule
def answer_knockback(battle: Battlefield, knocks: bool) -> None:
    blow = top_blow(battle)
    if knocks:
        shove(battle, blow.target, blow.origin, blow.knockback)
