"""Measures that play an attack."""

from mechgym.core.battletech.targets import hex_under, is_ground
from mechgym.core.battletech.terms import Phase
from mechgym.core.state import NO_UNIT
from tests.conformance.games.battletech.reading import chance_of, has_passed, shown
from tests.conformance.measuring import happened, is_asked, off_facing, when_asked
from tests.envs.playing import question_of

ABOUT_A_WEAPON = ("bin", "flamer", "rate", "aim")
ATTACK_QUESTIONS = (
    "target",
    "purpose",
    "salvo",
    "weapon_target",
    *ABOUT_A_WEAPON,
    "primary",
    "designation",
    "blow_target",
    "blow",
)
NO_ATTACK = ("hold", "fire_at_ground", "charge_capacitor")
# What can keep a declared attack from being rolled.
INTERRUPTIONS = {"lured", "displaced", "destroyed"}
HIGHEST_ROLL_TO_JAM = {2: 2, 3: 2, 4: 3, 5: 3, 6: 4}  # by shots fired
ROLLS = {
    Phase.MOVEMENT: "fired",  # at point-blank range
    Phase.DESIGNATION: "designated",
    Phase.WEAPON_ATTACK: "fired",
    Phase.PHYSICAL_ATTACK: "struck",
}
BOOSTS = ("engage_masc", "engage_supercharger")


def follow_up(battle, unit, target):
    """The rest of the attack that a target's row previews, and otherwise nothing more."""
    if battle.acting_unit != unit:
        return battle.default_action()
    legal = {battle.decode(action).value: action for action in battle.legal_actions()}
    if is_asked(battle, unit, "salvo"):  # a salvo is not offered if it is the same as a cooler one
        return next(legal[name] for name in ("fire_warm", "fire_cool", "fire_hot", "fire_all") if name in legal)
    if is_asked(battle, unit, "blow"):
        blows = [action for name, action in legal.items() if name != "hold"]
        return max(blows, key=shown(battle, "options", ["harm_dealt", "damage_dealt"]))
    action = target[1] if target[0] == "hex" else battle.encode(*target)
    is_primary = is_asked(battle, unit, "primary") and action in legal.values()
    return action if is_primary else battle.default_action()


def may_be_primary(state, mech, target):
    """Not if it is outside the forward arc, and another target may be inside."""
    others = {pick_for(weapon.shot.target) for weapon in mech.weapons[: mech.weapon_count]}
    hex = target[1] if target[0] == "hex" else state.mechs[target[1]].hex
    is_ahead = mech.turn.posture == 0 and (off_facing(state.board.grid, mech.hex, mech.facing, hex) or 0) <= 4
    return is_ahead or not others - {("unit", NO_UNIT), target}


def pick_for(target):
    """As `Battle.decode` would give it, but with a hex by its number."""
    return ("hex", hex_under(target)) if is_ground(target) else ("unit", target)


def declared_at(battle, pick):
    """The target, and the weapon if the decision is about only one."""
    decision, question = battle.state.decision, question_of(battle)
    if question in ABOUT_A_WEAPON:
        return pick_for(decision.amount), decision.target
    if question == "purpose":
        return ("hex", decision.amount), None if battle.state.assist else decision.target
    target = ("hex", battle.encode(pick)) if pick.kind == "hex" else ("unit", pick.value)
    return (
        pick_for(decision.target) if pick.kind == "option" else target,
        decision.target if question == "weapon_target" else None,
    )


def likeliest_attack(battle, pick):
    """Declare the attack, and play on to its roll. A shot at the ground has none, nor an Arrow IV as yet."""
    state, unit, (target, weapon) = battle.state, battle.acting_unit, declared_at(battle, pick)
    if target == ("unit", NO_UNIT):
        return 0
    if weapon is not None and not may_be_primary(state, state.mechs[unit], target):
        return None
    now = (state.round, state.phase)
    battle.step(battle.encode(pick))
    while not battle.over and (state.round, state.phase) == now:
        battle.step(follow_up(battle, unit, target))
    rolls = [roll for roll in happened(battle, unit, ROLLS[now[1]]) if pick_for(roll["target"]) == target]
    rolls = [roll for roll in rolls if weapon in (None, roll.get("weapon"))]
    if any(event.kind == "lured" or (event.kind in INTERRUPTIONS and not rolls) for event in battle.events()):
        return None
    return min(rolls, key=lambda roll: roll["needed"], default=0)


def of_attack(fact):
    @when_asked(*ATTACK_QUESTIONS, but=NO_ATTACK)
    def measure(battle, pick):
        roll = likeliest_attack(battle, pick)
        return roll and fact(roll)

    return measure


@when_asked("destination", "getting_up", "rate")
def mishap(battle, pick):
    """Whether a boost fails or a burst jams, and the chance of that by the book."""
    unit, weapon = battle.acting_unit, battle.state.decision.target
    if pick.value in BOOSTS:
        battle.step(battle.encode(pick))
        roll = happened(battle, unit, "engaged")[0]
        return not has_passed(roll), 1 - chance_of(roll["needed"])
    if question_of(battle) != "rate":
        return 0
    if likeliest_attack(battle, pick) is None:
        return None
    highest = HIGHEST_ROLL_TO_JAM.get(int(pick.value.removeprefix("rate_")), 0)
    return {"weapon": weapon} in happened(battle, unit, "jammed"), 1 - chance_of(highest + 1)


def has_mishap(battle, pick):
    return (found := mishap(battle, pick)) and found[0]


def chance_of_mishap(battle, pick):
    return (found := mishap(battle, pick)) and found[1]
