"""ECM bubbles, C3 networks and active probes (pp. 109-113)."""

from mechgym.core.battletech.condition import is_on_board, is_under_water
from mechgym.core.battletech.designs.hardware import GearKind, Jamming, Munition
from mechgym.core.battletech.fire.sight import Sightline, look_at
from mechgym.core.battletech.gear import gear_in_use, has_gear
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import (
    NO_HEX,
    Grid,
    distance,
    first_crossing,
    hexes_touched,
    length,
    line_between,
    next_crossing,
)
from mechgym.core.state import NO_UNIT

_ECM_RADIUS = 6
_LANCE_LINKS = 3
_COMPANY = 12
_C3I_MEMBERS = 6
_C3_KINDS = (GearKind.C3_MASTER, GearKind.C3_SLAVE, GearKind.C3I)


@rule
def suite_of(mech: Mech) -> Jamming:
    if has_gear(mech, GearKind.ANGEL_ECM):
        return Jamming.ANGEL
    return Jamming.STANDARD if has_gear(mech, GearKind.ECM) else Jamming.NONE


@rule
def _is_wet(board: Board, mech: Mech, kind: int) -> bool:
    return is_under_water(mech, depth_under(board, mech), gear_in_use(mech, kind).location)


@rule
def _line_meets_bubble(grid: Grid, start: int, end: int, centre: int) -> bool:
    nearest = min(distance(grid, centre, start), distance(grid, centre, end))
    line = line_between(grid, start, end)
    crossing = first_crossing(grid, line)
    for _ in range(length(line) - 1 if nearest <= _ECM_RADIUS + length(line) else 0):
        for hex in hexes_touched(grid, line, crossing):
            if hex != NO_HEX:
                nearest = min(nearest, distance(grid, centre, hex))
        crossing = next_crossing(grid, line, crossing)
    return nearest <= _ECM_RADIUS


@rule
def jamming_along(battle: Battlefield, side: int, start: Mech, end: Mech) -> int:
    """By suites hostile to a side, anywhere on the line between two 'Mechs. Dry ones do not reach below."""
    board, worst = battle.board, 0
    is_deep = is_submerged(board, start) or is_submerged(board, end)
    for jammer in range(battle.first_units[1 - side], battle.first_units[2 - side] if battle.has_ecm else 0):
        enemy = battle.mechs[jammer]
        suite = suite_of(enemy)
        if suite > worst and is_on_board(enemy) and _line_meets_bubble(board.grid, start.hex, end.hex, enemy.hex):
            kind = GearKind.ANGEL_ECM if suite == Jamming.ANGEL else GearKind.ECM
            worst = suite if not is_deep or _is_wet(board, enemy, kind) else worst
    return worst


@rule
def _jams_itself(mech: Mech) -> bool:
    return has_gear(mech, GearKind.STEALTH) or includes(mech.pods, Munition.ECM_POD)


@rule
def jamming_of(battle: Battlefield, mech: Mech, other: Mech) -> int:
    """What a 'Mech's electronics meet in reaching another."""
    return max(jamming_along(battle, mech.side, mech, other), int(_jams_itself(mech)))


@rule
def _c3_of(mech: Mech) -> int:
    """The kind of computer that it is using."""
    for kind in _C3_KINDS:
        if has_gear(mech, kind):
            return kind
    return GearKind.NONE


@rule
def _is_cut_off(mech: Mech, jamming: int) -> bool:
    return jamming > gear_in_use(mech, _c3_of(mech)).boosted


@rule
def is_online(battle: Battlefield, mech: Mech) -> bool:
    return is_on_board(mech) and _c3_of(mech) != GearKind.NONE and not _is_cut_off(mech, jamming_of(battle, mech, mech))


@rule
def _share_a_medium(board: Board, mech: Mech, other: Mech) -> bool:
    return _is_wet(board, mech, _c3_of(mech)) == _is_wet(board, other, _c3_of(other))


@rule
def _reaches_master(battle: Battlefield, mech: Mech, master: Mech) -> bool:
    if not (has_gear(master, GearKind.C3_MASTER) and is_online(battle, master)):
        return False
    jamming = jamming_of(battle, mech, master)
    is_jammed = _is_cut_off(mech, jamming) or _is_cut_off(master, jamming)
    return not is_jammed and _share_a_medium(battle.board, mech, master)


@rule
def _hub_of(battle: Battlefield, unit: int) -> int:
    """The highest master that it can reach, or NO_UNIT if it is offline. A C3i network has its first member's name."""
    mech = battle.mechs[unit]
    if not is_online(battle, mech):
        return NO_UNIT
    if _c3_of(mech) == GearKind.C3I:
        return mech.uplink
    while mech.uplink != NO_UNIT and _reaches_master(battle, mech, battle.mechs[mech.uplink]):
        unit, mech = mech.uplink, battle.mechs[mech.uplink]
    return unit


@rule
def network_of(battle: Battlefield, unit: int) -> int:
    """One bit for each friend, counted from its side's first, with which it now shares targeting data."""
    mech, members = battle.mechs[unit], 0
    hub, first = _hub_of(battle, unit) if mech.active_gear != 0 else NO_UNIT, battle.first_units[mech.side]
    for friend in range(first, battle.first_units[mech.side + 1] if hub != NO_UNIT else 0):
        if friend != unit and _hub_of(battle, friend) == hub:
            members |= int(_share_a_medium(battle.board, mech, battle.mechs[friend])) << friend - first
    return members


@rule
def network_distance(battle: Battlefield, mech: Mech, network: int, hex: int) -> int:
    """From the nearest of its friends in the network, or IMPOSSIBLE."""
    nearest, first = IMPOSSIBLE, battle.first_units[mech.side]
    for friend in range(first, battle.first_units[mech.side + 1] if network != 0 else 0):
        if includes(network, friend - first):
            nearest = min(nearest, distance(battle.board.grid, battle.mechs[friend].hex, hex))
    return nearest


@rule
def probe_reach(mech: Mech, jamming: int) -> int:
    """Of its best probe that gets through this, or 0. Improved sensors count as one."""
    if mech.shut_down or mech.temperament.is_interfered_with:
        return 0
    reach = mech.temperament.sensor_range if jamming == Jamming.NONE else 0
    for index in range(mech.gear_count):
        probe = mech.gear[index]
        if not (probe.lost or probe.off) and jamming <= probe.boosted:
            reach = max(reach, probe.probe_range)
    return reach


@rule
def _probes(battle: Battlefield, unit: int, target: int) -> bool:
    mech, sight = battle.mechs[unit], Sightline()
    look_at(battle, unit, target, sight)
    return sight.visible and sight.distance <= probe_reach(mech, jamming_of(battle, mech, battle.mechs[target]))


@rule
def is_probed(battle: Battlefield, unit: int, network: int, target: int) -> bool:
    """By a 'Mech's own probe, or by one in its network."""
    side = battle.mechs[unit].side
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        if (friend == unit or includes(network, friend - battle.first_units[side])) and _probes(battle, friend, target):
            return True
    return False


@rule
def _count_of(mech: Mech, kind: int) -> int:
    count = 0
    for index in range(mech.gear_count):
        count += mech.gear[index].kind == kind
    return count


@rule
def _steps_up_to(battle: Battlefield, unit: int, master: int) -> int:
    """The links between a 'Mech and a master above it, or IMPOSSIBLE."""
    steps = 0
    while unit != master:
        uplink = battle.mechs[unit].uplink
        if uplink == NO_UNIT or uplink == unit:  # noqa: SIM109
            return IMPOSSIBLE
        unit, steps = uplink, steps + 1
    return steps


@rule
def _extent_below(battle: Battlefield, master: int) -> tuple[int, int]:
    """How many 'Mechs hang on it, itself included, and in how many tiers under it."""
    members, tiers = 0, 0
    for unit in range(battle.unit_count):
        steps = _steps_up_to(battle, unit, master)
        if steps != IMPOSSIBLE:
            members, tiers = members + 1, max(tiers, steps)
    return members, tiers


@rule
def _fits_under(battle: Battlefield, unit: int, friend: int) -> bool:
    """A network has at most twelve 'Mechs: a company's master, the lances' masters, and those under them."""
    top = unit if battle.mechs[unit].uplink == NO_UNIT else battle.mechs[unit].uplink
    members, tiers = _extent_below(battle, friend)
    has_room = members + _extent_below(battle, top)[0] <= _COMPANY
    return has_room and friend != top and battle.mechs[top].uplink == NO_UNIT and tiers + (top != unit) <= 1


@rule
def _may_link(battle: Battlefield, unit: int, friend: int, kind: int) -> bool:
    other = battle.mechs[friend]
    if other.uplink != NO_UNIT or other.network != battle.mechs[unit].network or _count_of(other, kind) == 0:
        return False
    return (
        _fits_under(battle, unit, friend) if kind == GearKind.C3_MASTER else _count_of(other, GearKind.C3_MASTER) == 0
    )


@rule
def _take_links(battle: Battlefield, unit: int, kind: int, most: int) -> int:
    """Link unlinked friends that have this kind of computer to one 'Mech, in order. Returns how many."""
    side, taken = battle.mechs[unit].side, 0
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        if taken < most and _may_link(battle, unit, friend, kind):
            battle.mechs[friend].uplink = unit
            taken += 1
    return taken


@rule
def link_networks(battle: Battlefield) -> None:
    """Before play, among the 'Mechs that share a side and a network's number.

    Each master takes the next three slaves. A master computer that is left over then takes up to three masters.
    """
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        if mech.uplink == NO_UNIT and _count_of(mech, GearKind.C3I) > 0:
            _take_links(battle, unit, GearKind.C3I, _C3I_MEMBERS)
        mech.spare_masters = _count_of(mech, GearKind.C3_MASTER)
        if mech.spare_masters > 0:
            mech.spare_masters -= _take_links(battle, unit, GearKind.C3_SLAVE, _LANCE_LINKS) > 0
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        has_own_lance = mech.spare_masters < _count_of(mech, GearKind.C3_MASTER)
        if mech.spare_masters > 0 and (mech.uplink == NO_UNIT or not has_own_lance):
            _take_links(battle, unit, GearKind.C3_MASTER, _LANCE_LINKS - has_own_lance)
