"""What a power can be used on."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, chosen_unit, hex_choice, is_hex, is_offered, offer, unit_choice
from mechgym.core.hexes import NO_HEX, hex_around, hexes_within
from mechgym.core.lancer.areas import covers, origin_of
from mechgym.core.lancer.bonuses import is_in_force
from mechgym.core.lancer.conditions import in_danger_zone, is_stunned
from mechgym.core.lancer.engagement import engages
from mechgym.core.lancer.mobility import is_immobilized
from mechgym.core.lancer.sheet import Power, average, does, has_tag, is_attack, is_ready, is_tech
from mechgym.core.lancer.sight import can_see
from mechgym.core.lancer.space import (
    Spot,
    gap,
    ground_gap,
    has_room,
    known_spot,
    nearest_part,
    part_count,
    part_of,
    space_at,
    spot_of,
    standing_at,
    top_of,
)
from mechgym.core.lancer.state import (
    Battlefield,
    Body,
    Lancer,
    has,
    is_character,
    is_fielded,
    is_known_to,
    lancer_of,
    power_of,
)
from mechgym.core.lancer.terms import (
    NO_GEAR,
    UNLIMITED,
    Aim,
    Condition,
    Cost,
    Deed,
    Kind,
    Pattern,
    Roll,
    Size,
    Stat,
    Tag,
)
from mechgym.core.state import NO_UNIT


@rule
def choice_for(battle: Battlefield, target: int, side: int) -> int:
    """What has no row is picked by its hex."""
    if target < battle.unit_count:
        return unit_choice(target)
    return hex_choice(known_spot(battle, battle.bodies[target], side).hex)


@rule
def needs_sight(power: Power) -> bool:
    return not (has_tag(power, Tag.ARCING) or has_tag(power, Tag.SEEKING) or has_tag(power, Tag.UNSIGHTED))


@rule
def can_affect(power: Power, user: Body, body: Body) -> bool:
    if not is_fielded(body) or (has_tag(power, Tag.ONLY_MECHS) and body.kind != Kind.MECH):
        return False
    if (has_tag(power, Tag.ONLY_CHARACTERS) or is_tech(power)) and not is_character(body):
        return False
    if has_tag(power, Tag.NO_LARGER) and body.size > user.size:
        return False
    is_deaf = has(body, Condition.SHUT_DOWN) or (body.kind == Kind.PILOT and not has_tag(power, Tag.FINDS_PILOTS))
    return not (is_tech(power) and (is_deaf or (body.side == user.side and has(body, Condition.JAMMED))))


@rule
def _suits_aim(battle: Battlefield, power: Power, user: int, target: int) -> bool:
    side, body = battle.bodies[user].side, battle.bodies[target]
    match power.aim:
        case Aim.FRIEND | Aim.FRIEND_OR_SELF:
            return body.side == side and is_character(body) and (target != user or power.aim == Aim.FRIEND_OR_SELF)
        case Aim.HIDDEN:
            return not is_known_to(body, side)
        case Aim.MINE:
            return body.kind == Kind.MINE and is_known_to(body, side) and not (battle.assist and body.side == side)
    is_fair = body.side != side or not battle.assist
    return is_fair and target != user and body.kind != Kind.OBJECTIVE and is_known_to(body, side)


@rule
def may_target(battle: Battlefield, user: int, index: int, target: int, reach: int) -> bool:
    power, attacker, body = power_of(battle, user, index), battle.bodies[user], battle.bodies[target]
    if not is_fielded(body) or not _suits_aim(battle, power, user, target) or not can_affect(power, attacker, body):
        return False
    spaces = gap(battle.grid, spot_of(attacker), known_spot(battle, body, attacker.side))
    if power.aim == Aim.HIDDEN:
        return spaces <= attacker.stats[Stat.SENSORS] + body.drift
    if spaces > reach or (does(power, Deed.RIDE) and power.aim == Aim.FRIEND and body.lancer == attacker.lancer):
        return False
    if does(power, Deed.RIDE) and attacker.riding != target and is_immobilized(battle, user):
        return False
    is_close = spaces <= 1 and engages(body, attacker) and not lancer_of(battle, user).volley.from_hiding
    if has_tag(power, Tag.ORDNANCE) and is_close:
        return False
    return not needs_sight(power) or can_see(battle, spot_of(attacker), spot_of(body))


@rule
def aimed_body(battle: Battlefield, user: int, index: int, choice: int) -> int:
    """What a choice picks for a power with one target, or NO_UNIT for terrain."""
    if not is_hex(choice):
        return chosen_unit(choice)
    reach, side = power_of(battle, user, index).reach, battle.bodies[user].side
    for target in range(battle.unit_count, battle.body_count):
        if may_target(battle, user, index, target, reach) and choice_for(battle, target, side) == choice:
            return target
    return NO_UNIT


@rule
def _is_in_view(battle: Battlefield, user: Body, power: Power, spot: Spot) -> bool:
    if gap(battle.grid, spot_of(user), spot) > power.reach:
        return False
    return not needs_sight(power) or can_see(battle, spot_of(user), spot)


@rule
def may_aim_area(battle: Battlefield, user: Body, power: Power, hex: int) -> bool:
    if power.pattern == Pattern.BLAST:
        return _is_in_view(battle, user, power, space_at(battle, hex))
    if power.pattern == Pattern.BURST:
        return hex == user.hex
    return 0 < ground_gap(battle.grid, spot_of(user), space_at(battle, hex)) <= power.size


@rule
def is_in_area(battle: Battlefield, user: int, power: Power, aim: int, target: int, spot: Spot) -> bool:
    """An area that helps, helps only friends."""
    attacker, body = battle.bodies[user], battle.bodies[target]
    if body.kind == Kind.MINE or not can_affect(power, attacker, body):
        return False
    is_friend = body.side == attacker.side and is_character(body)
    is_spared = (is_friend and has_tag(power, Tag.SPARES_FRIENDS)) if power.is_hostile else not is_friend
    if is_spared or (target == user and power.is_hostile and power.pattern != Pattern.BLAST):
        return False
    if not covers(battle, spot_of(attacker), power, aim, spot):
        return False
    is_unstoppable = has_tag(power, Tag.SEEKING) or (power.pattern != Pattern.BLAST and not needs_sight(power))
    return is_unstoppable or can_see(battle, origin_of(battle, spot_of(attacker), power, aim), spot)


@rule
def _may_fill(battle: Battlefield, user: Body, power: Power, hex: int) -> bool:
    """With what it deploys or builds."""
    spot = standing_at(battle, hex, power.device.size)
    if gap(battle.grid, spot_of(user), spot) > power.reach or not has_room(battle, spot, NO_UNIT, user.side):
        return False
    for part in range(part_count(spot.size) if does(power, Deed.BUILD) else 0):
        if battle.terrain[part_of(battle.grid, hex, part)].height > 0:
            return False
    for index in range(battle.unit_count, battle.body_count):
        mine = battle.bodies[index]
        is_mined = mine.kind == Kind.MINE and is_fielded(mine) and is_known_to(mine, user.side)
        if is_mined and gap(battle.grid, spot, spot_of(mine)) <= (power.device.kind == Kind.MINE):
            return False
    return can_see(battle, spot_of(user), spot)


@rule
def _may_aim_at_hex(battle: Battlefield, user: Body, power: Power, hex: int) -> bool:
    if power.aim == Aim.SPACE:
        return _may_fill(battle, user, power, hex)
    if power.aim == Aim.AREA:
        return may_aim_area(battle, user, power, hex)
    terrain = battle.terrain[hex]
    return terrain.height > 0 and _is_in_view(battle, user, power, Spot(hex, top_of(terrain) - 1, int(Size.ONE)))


@rule
def _note(battle: Battlefield, choice: int, offers: bool) -> bool:
    """Says whether the search is over, as it is with the first find when nothing is being offered."""
    if offers and not is_offered(battle, choice):
        offer(battle, choice)
    return not offers


@rule
def _seek_hexes(battle: Battlefield, user: Body, power: Power, offers: bool) -> bool:
    radius = max(power.reach, power.size) + 1
    is_wide = hexes_within(radius) > len(battle.terrain)
    for index in range(len(battle.terrain) if is_wide else hexes_within(radius)):
        hex = index if is_wide else hex_around(battle.grid, user.hex, radius, index)
        if hex != NO_HEX and _may_aim_at_hex(battle, user, power, hex) and _note(battle, hex_choice(hex), offers):
            return True
    return False


@rule
def _seek_useful_areas(battle: Battlefield, user: int, power: Power, offers: bool) -> bool:
    """For `assist`: those that would catch a foe where it is thought to be, or that centre on a friend."""
    attacker = battle.bodies[user]
    for target in range(battle.body_count):
        body = battle.bodies[target]
        if not (is_fielded(body) and is_character(body)) or (body.side == attacker.side) == power.is_hostile:
            continue
        spot = known_spot(battle, body, attacker.side)
        if gap(battle.grid, spot_of(attacker), spot) > power.reach + power.size:
            continue
        radius = (power.size * (power.pattern == Pattern.BLAST) + (body.size >= Size.TWO)) * power.is_hostile
        for index in range(hexes_within(radius)):
            hex = attacker.hex if power.pattern == Pattern.BURST else hex_around(battle.grid, spot.hex, radius, index)
            if hex == NO_HEX or not may_aim_area(battle, attacker, power, hex):
                continue
            if is_in_area(battle, user, power, hex, target, spot) and _note(battle, hex_choice(hex), offers):
                return True
    return False


@rule
def seek_aims(battle: Battlefield, user: int, index: int, offers: bool) -> bool:
    """Offer every choice for a power, or else only say whether there is one."""
    power, attacker = power_of(battle, user, index), battle.bodies[user]
    if power.aim == Aim.SELF:
        return _note(battle, unit_choice(user), offers)
    if power.aim == Aim.AREA and battle.assist:
        return _seek_useful_areas(battle, user, power, offers)
    if power.aim in (Aim.AREA, Aim.SPACE):
        return _seek_hexes(battle, attacker, power, offers)
    for target in range(battle.body_count):
        is_valid = is_fielded(battle.bodies[target]) and may_target(battle, user, index, target, power.reach)
        if is_valid and _note(battle, choice_for(battle, target, attacker.side), offers):
            return True
    breaks_things = Roll.MELEE <= power.roll <= Roll.RANGED and average(power.damage[0].throw) > 0
    return breaks_things and not battle.assist and _seek_hexes(battle, attacker, power, offers)


@rule
def aim_at(battle: Battlefield, user: int, index: int, target: int, reach: int) -> int:
    """The choice that would strike one body, with whatever else is near it, or NO_CHOICE."""
    power, attacker, body = power_of(battle, user, index), battle.bodies[user], battle.bodies[target]
    if power.aim != Aim.AREA:
        return (
            choice_for(battle, target, attacker.side) if may_target(battle, user, index, target, reach) else NO_CHOICE
        )
    if not is_fielded(body):
        return NO_CHOICE
    spot = known_spot(battle, body, attacker.side)
    hex = attacker.hex if power.pattern == Pattern.BURST else nearest_part(battle.grid, spot, attacker.hex)
    is_caught = may_aim_area(battle, attacker, power, hex) and is_in_area(battle, user, power, hex, target, spot)
    return hex_choice(hex) if is_caught else NO_CHOICE


@rule
def free_device(battle: Battlefield, lancer: Lancer, index: int) -> int:
    """A body for a power to deploy, or NO_UNIT. Gear with no limit on its uses has one out at a time."""
    free, is_single = NO_UNIT, lancer.sheet.gear[lancer.sheet.powers[index].gear].uses == UNLIMITED
    for device in range(lancer.first_device, lancer.first_device + battle.device_count):
        body = battle.bodies[device]
        if is_fielded(body) and is_single and body.made_by == index:
            return NO_UNIT
        free = device if free == NO_UNIT and not is_fielded(body) else free
    return free


@rule
def can_wield(battle: Battlefield, user: int, index: int) -> bool:
    """Whatever the action costs, and whether or not it has a target."""
    lancer, body, power = lancer_of(battle, user), battle.bodies[user], power_of(battle, user, index)
    if power.cost == Cost.NONE or not includes(power.users, body.kind) or not is_fielded(body) or is_stunned(body):
        return False
    if power.gear != NO_GEAR and not (is_ready(lancer.sheet.gear[power.gear]) and is_in_force(lancer, power.gear)):
        return False
    if has(body, Condition.JAMMED) and (is_tech(power) or (is_attack(power) and not has_tag(power, Tag.BRAWL))):
        return False
    if has_tag(power, Tag.DANGER_ZONE) and not in_danger_zone(body):
        return False
    return power.aim != Aim.SPACE or not does(power, Deed.DEPLOY) or free_device(battle, lancer, index) != NO_UNIT
