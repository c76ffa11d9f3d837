"""How to find the true value of each exact preview."""

import statistics

from mechgym.core.hexes import NO_HEX
from tests.conformance.games.battletech.attacks import chance_of_mishap, has_mishap, of_attack
from tests.conformance.games.battletech.moves import (
    attacker_modifier,
    chance_of_failing_its_rolls,
    facing_off,
    falls,
    mp_cost,
    of_nearest_enemy,
    target_modifier,
)
from tests.conformance.games.battletech.reading import (
    behind,
    chance_of,
    has_passed,
    hexes_along,
    is_enemy,
    place_of,
    range_to,
)
from tests.conformance.measuring import happened, in_tables, off_facing, when_asked
from tests.envs.playing import question_of


def of_enemy(fact):
    def measure(battle, pick):
        state, other = battle.state, battle.state.mechs[pick.value]
        if battle.acting_unit is None or not is_enemy(battle, other):
            return 0
        mech = state.mechs[battle.acting_unit]
        return 0 if mech.hex == NO_HEX else fact(state, mech, other)

    return measure


def of_bin(fact):
    """Of the bin that then feeds the weapon, explodes or is dumped, as it was before."""

    @when_asked("bin", "cook_off", "dump", but=["decline"])
    def measure(battle, pick):
        before, unit = battle.clone(), battle.acting_unit
        battle.step(battle.encode(pick))
        if question_of(before) == "bin":
            index = battle.state.mechs[unit].weapons[before.state.decision.target].shot.bin
        else:
            index = happened(battle, unit, "dumping" if question_of(before) == "dump" else "explosion")[0]["bin"]
        return fact(before.state.mechs[unit], before.state.mechs[unit].bins[index])

    return measure


armor_over_bin = of_bin(lambda mech, bin: mech.sections[bin.location].armor)


def armor_over_bin_drawn(battle, pick):
    """Which of equally full bins explodes is left to chance, so that is only measured as an average."""
    return None if question_of(battle) == "cook_off" else armor_over_bin(battle, pick)


def along_edge(field):
    @when_asked("edge")
    def measure(battle, pick):
        side, state = battle.to_move, battle.state
        battle.step(battle.encode(pick))
        return statistics.mean(
            getattr(state.board.terrain[hex], field) for hex in hexes_along(state, state.edges[side])
        )

    return measure


FACTS = {
    **in_tables("hexes options", attacker_modifier=attacker_modifier, target_modifier=target_modifier),
    **in_tables("hexes options", fall_chance=chance_of_failing_its_rolls, facing_off=facing_off),
    **in_tables("hexes", range=of_nearest_enemy(range_to), behind_enemy=of_nearest_enemy(behind)),
    **in_tables("hexes units options", hit_chance=of_attack(lambda roll: chance_of(roll["needed"]))),
    ("units", "range"): of_enemy(lambda state, mech, enemy: range_to(state, mech.hex, enemy)),
    ("units", "behind_enemy"): of_enemy(lambda state, mech, enemy: behind(state, mech.hex, enemy)),
    ("units", "facing_off"): of_enemy(
        lambda state, mech, enemy: off_facing(state.board.grid, mech.hex, mech.facing, place_of(state, enemy))
    ),
    ("options", "mp_cost"): mp_cost,
    ("options", "mishap_chance"): chance_of_mishap,
    ("options", "bin_shots"): of_bin(lambda mech, bin: bin.shots / bin.full_shots),
    ("options", "bin_armor"): armor_over_bin_drawn,
    **in_tables("options", edge_level=along_edge("level"), edge_woods=along_edge("woods")),
}
AVERAGES = {
    **in_tables("hexes options", fall_chance=falls),
    **in_tables("hexes units options", hit_chance=of_attack(has_passed)),
    ("options", "bin_armor"): armor_over_bin,
    ("options", "mishap_chance"): has_mishap,
}
