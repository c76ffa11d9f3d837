"""Blue at close quarters with red: its blows, its charges, and what comes of them."""

from mechgym.core.battletech.melee.physical import plan_option
from mechgym.core.battletech.questions import Option
from mechgym.core.battletech.record_sheet import Blow
from mechgym.core.battletech.terms import Hazard, Mode
from tests.core.battletech.duels import BLUE, HOME, RED, ahead, duel, seen
from tests.core.battletech.manoeuvres import FACINGS
from tests.core.battletech.tabletop import offered, play, question, script, two

HIT, MISS = two(12), two(2)
HATCHET = {"right_arm": ["Hatchet"] * 4}
THERE, BEYOND = ahead(1), ahead(2)
# Any two of these make 7: the centre torso, no critical hit, and a piloting roll that passes unless it is a hard one.
SEVENS = [3, 4] * 40


def clinch(tabletop, blue=None, red=None, **settings):
    return duel(tabletop, blue, red, distance=1, **settings)


def field(tabletop, blue=None, red=None, others=(), distance=1, hexes=None, **settings):
    """Blue has won the initiative, and is about to move. `others` are builds for more of red's, from unit 2 on."""
    builds = [{"hex": ahead(distance)} | (red or {}), *others]
    reds = [tabletop.mech(**{"facing": "S", "walk": 1} | build) for build in builds]
    attacker = tabletop.mech(**{"hex": HOME, "facing": "N", "walk": 1} | (blue or {}))
    battle = tabletop.battle(attacker, reds, hexes, first=RED, **settings)
    while battle.to_move != BLUE:
        battle.step(battle.default_action())
    return battle, battle.state.mechs[BLUE], battle.state.mechs[RED]


def blow(battle, option, *fields):
    """Some values of one of blue's blows, by default its target number and damage. None if it is not allowed."""
    planned = Blow()
    if not plan_option(battle.state, BLUE, RED, Option[option.upper()], planned, Blow()):
        return None
    values = tuple(getattr(planned, field) for field in fields or ("needed", "damage"))
    return values if len(values) > 1 else values[0]


def play_on(battle, until=None):
    """With defaults, to this question or else to the end of the first round."""
    while battle.round == 1 and not battle.over and question(battle) != until:
        battle.step(battle.default_action())
    assert until is None or (battle.round, question(battle)) == (1, until)


def await_blow(battle, unit=BLUE):
    while (question(battle), battle.acting_unit) != ("blow_target", unit):
        assert battle.round == 1, "it was never asked whom to strike"
        battle.step(battle.default_action())


def strike(battle, option, *rolls, until=None, target=RED):
    """Blue attacks, and red does not."""
    await_blow(battle)
    script(battle, *rolls, SEVENS)
    play(battle, target, option)
    play_on(battle, until)


def rams(battle):
    """The ways in which blue may charge red or jump on it."""
    if RED not in offered(battle):
        return set()
    copy = battle.clone()
    play(copy, RED)
    if question(copy) == "ram":
        return offered(copy)
    mode, facing = seen(copy, "moved", "mode", "facing", unit=BLUE)[0]  # the engine has played the only one
    return {f"{Mode(mode).name}_{FACINGS[facing]}".lower()}


def declare_ram(battle, manner, *rolls):
    assert manner in rams(battle)
    script(battle, *rolls, SEVENS)
    play(battle, RED)
    if question(battle) == "ram":
        play(battle, manner)


def ram(battle, manner, *rolls, until=None):
    declare_ram(battle, manner, *rolls)
    play_on(battle, until)


def hexes_of(battle):
    return [unit["hex"] for unit in battle.stats()]


def hits_on(battle, unit):
    return seen(battle, "hit", "damage", unit=unit)


def piloting(battle, unit):
    """Each roll to stay up, as its hazard and its target number."""
    return [roll for roll in seen(battle, "piloting_roll", "hazard", "needed", unit=unit) if roll[0] != Hazard.INJURY]


def balance_rolls(battle, unit):
    return [needed for hazard, needed in piloting(battle, unit) if hazard == Hazard.BATTERED]


def falls(battle, unit):
    return seen(battle, "fell", "levels", "damage", unit=unit)


def preview(battle, option, feature):
    spec = battle.scenario.spec
    return battle.observe()["options"][spec.options.index(option), spec.option_features.index(feature)]
