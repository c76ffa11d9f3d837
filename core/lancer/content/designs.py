"""Turn a loadout into its sheet, and keep the names that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core.bits import bits_of
from mechgym.core.compiler import allocate
from mechgym.core.errors import InputError
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.content.catalog import Item, basic_actions
from mechgym.core.lancer.content.loadouts import Fitting, Loadout
from mechgym.core.lancer.content.powers import is_tech_action, write_action, write_attack, write_strike
from mechgym.core.lancer.content.vocabulary import (
    BUILD_STATS,
    FLIGHTS,
    INFLICTED,
    SIZES,
    ActionSpec,
    AttackSpec,
    BonusSpec,
    GearSpec,
    ModSpec,
    WeaponSpec,
)
from mechgym.core.lancer.content.words import parse_damage, tag_value
from mechgym.core.lancer.questions import FIRST_BASIC, FIRST_POWER, Option
from mechgym.core.lancer.sheet import Power, Sheet
from mechgym.core.lancer.terms import (
    MAX_BONUSES,
    MAX_DEVICES,
    MAX_FITTINGS,
    MAX_GEAR,
    MAX_POWERS,
    MAX_SPEED,
    MAX_WEAPONS,
    NO_GEAR,
    NO_MOUNT,
    STATS,
    UNLIMITED,
    Circumstance,
    Condition,
    Cost,
    Deed,
    GearKind,
    Harm,
    Kind,
    Roll,
    Size,
    Skill,
    Stat,
    Tag,
)
from mechgym.core.names import member, names_of

_PILOT = {Stat.HP: 6, Stat.EVASION: 10, Stat.E_DEFENSE: 10, Stat.SPEED: 4, Stat.SENSORS: 5, Stat.SAVE_TARGET: 10}
_FRAME_STATS = (
    Stat.HP,
    Stat.ARMOR,
    Stat.EVASION,
    Stat.E_DEFENSE,
    Stat.HEAT_CAP,
    Stat.STRUCTURE,
    Stat.STRESS,
    Stat.REPAIRS,
    Stat.SENSORS,
    Stat.TECH_ATTACK,
    Stat.SAVE_TARGET,
    Stat.SPEED,
)
_MOST_MOUNTS = 14


@dataclass(frozen=True)
class Design:
    name: str
    summary: str
    sheet: Sheet
    gear: tuple[str, ...]
    powers: dict[int, str]
    notes: tuple[str, ...]

    def slots(self, first: int, end: int) -> int:
        """How many of a run of powers it takes up."""
        return sum(first <= index < end for index in self.powers)

    @property
    def devices(self) -> int:
        """That it could have out at a time."""
        gear = [
            self.sheet.gear[power.gear]
            for power in self.sheet.powers
            if any(effect.deed == Deed.DEPLOY for effect in power.effects)
        ]
        return min(sum(max(one.full_uses, 1) for one in gear), MAX_DEVICES)

    def has(self, stat: Stat) -> bool:
        return any(bonus.stat == stat for bonus in list(self.sheet.bonuses)[: self.sheet.bonus_count])


def _write_stats(sheet: Sheet, loadout: Loadout) -> None:
    hull, agility, systems, engineering = loadout.skills
    grit, sizes = loadout.grit, list(Size)
    added = {
        **dict(zip(Stat, loadout.skills, strict=False)),
        **{Stat.GRIT: grit, Stat.SAVE_TARGET: grit, Stat.HP: grit + 2 * hull, Stat.REPAIRS: hull // 2},
        **{Stat.EVASION: agility, Stat.SPEED: agility // 2, Stat.HEAT_CAP: engineering},
        **{Stat.E_DEFENSE: systems, Stat.TECH_ATTACK: systems},
    }
    for stat in list(Stat)[:STATS]:
        sheet.stats[stat] = added.get(stat, 0) + (
            getattr(loadout.frame.spec, stat.name.lower()) if stat in _FRAME_STATS else 0
        )
        sheet.pilot_stats[stat] = _PILOT.get(stat, 0) + grit * (
            stat <= Stat.ENGINEERING or stat in (Stat.GRIT, Stat.HP)
        )
    for bonus in loadout.suit.spec.bonuses if loadout.suit else ():
        if bonus.stat not in names_of((*_PILOT, Stat.ARMOR)):
            raise InputError(f"a suit cannot change {bonus.stat}")
        stat = member(Stat, bonus.stat)
        sheet.pilot_stats[stat] = min(
            max(sheet.pilot_stats[stat] + bonus.amount, stat is Stat.HP), MAX_SPEED if stat is Stat.SPEED else 99
        )
    sheet.size = sizes[min(max(sizes.index(SIZES[loadout.frame.spec.size]) + loadout.total("size"), 0), len(sizes) - 1)]


def _modded(mode: AttackSpec, mod: ModSpec) -> AttackSpec:
    if len(mode.damage + mod.damage) > 3:
        raise InputError("with its mod, a weapon has more than the limit of 3 kinds of damage")
    reach = mode.range + mod.range if isinstance(mode.range, int) else mode.range
    return mode.model_copy(
        update={
            "range": reach,
            "damage": mode.damage + mod.damage,
            "tags": mode.tags + mod.tags,
            "effects": mode.effects + mod.effects,
        }
    )


class _Fitter:
    def __init__(self, loadout: Loadout) -> None:
        self.loadout, self.sheet = loadout, allocate(Sheet)
        self.gear: list[str] = []
        self.powers: dict[int, str] = {}
        self._labels: dict[int, set[str]] = {}  # of the mech's own attacks, for bonuses to go by
        self._extra_uses = loadout.skills[Skill.ENGINEERING] // 2 + loadout.total("limited_uses")

    def _room(self, count: int, most: int, what: str) -> int:
        if count >= most:
            raise InputError(f"{self.loadout.name} has more than the limit of {most} {what}")
        return count

    def add_gear(self, name: str, kind: GearKind, tags: Sequence[str], worth: float = 0, mount: int = NO_MOUNT) -> int:
        index = self._room(len(self.gear), MAX_GEAR - 1, "pieces of gear")
        gear, uses = self.sheet.gear[index], tag_value(tags, "limited")
        if kind in (GearKind.WEAPON, GearKind.SYSTEM):
            self._room(index, MAX_FITTINGS, "weapons and systems")
            uses += self._extra_uses * (uses > 0)
        gear.kind = GearKind.FIXTURE if tag_value(tags, "indestructible") else kind
        gear.full_uses = min(1 + self.loadout.total("core_uses") if kind == GearKind.CORE else uses or UNLIMITED, 99)
        gear.mount, gear.worth, gear.lies_at = mount, min(round(worth), 99), NO_HEX
        self.gear.append(name)
        self.sheet.gear_count = len(self.gear)
        return index

    def _new_power(self, name: str, gear: int, first: int, most: int, what: str) -> int:
        index = first + self._room(sum(first <= taken < first + most for taken in self.powers), most, what)
        self.powers[index], self.sheet.powers[index].gear = name, gear
        return index

    def add_weapon(self, fitting: Fitting, mount: int) -> None:
        (name, spec, _), mod = fitting
        modes = [
            _modded(mode, mod.spec) if mod else mode for mode in (spec, *spec.modes) if mode.damage or mode.effects
        ]
        worth = max((sum(parse_damage(text)[0].average for text in mode.damage) for mode in modes), default=0)
        kind = GearKind.FIXTURE if spec.mount == "pilot" else GearKind.WEAPON
        gear = self.add_gear(name, kind, modes[0].tags if modes else spec.tags, worth, mount)
        for mode in modes:
            title = f"{name} ({mode.name})" if mode.name else name
            self._add_mode(title, gear, spec, mode)
            if reach := tag_value(mode.tags, "thrown") * (not mode.patterns):
                thrown = self._add_mode(f"{title}, thrown", gear, spec, mode)
                thrown.base_range, thrown.tags = min(reach, 99), thrown.tags | 1 << Tag.THROWN

    def _add_mode(self, name: str, gear: int, spec: WeaponSpec, mode: AttackSpec) -> Power:
        index = self._new_power(name, gear, 0, MAX_WEAPONS, "ways of attacking")
        power, is_pilots = self.sheet.powers[index], spec.mount == "pilot"
        write_attack(power, mode, ["smart"] * (self.loadout.total("smart") > 0 and not is_pilots))
        power.roll, power.users = Roll.MELEE if spec.type == "melee" else Roll.RANGED, 1 << Kind(is_pilots)
        power.cost = (
            Cost.BARRAGE
            if spec.mount == "superheavy"
            else Cost.FULL
            if is_pilots and not tag_value(mode.tags, "sidearm")
            else Cost.QUICK
        )
        power.counts_as, power.tags = int(is_pilots), power.tags | (spec.mount == "auxiliary") << Tag.AUXILIARY
        if not is_pilots:
            self._labels[index] = {
                spec.type,
                spec.mount,
                Roll(power.roll).name.lower(),
                *(text.split()[-1].lower() for text in mode.damage),
            }
        return power

    def add_actions(self, gear: int, item: Item) -> None:
        """A system's actions of one cost count as one, unless they are tech options."""
        firsts: dict[str, int] = {}
        for action in item.spec.actions:
            name = action.name or item.name
            index = self._new_power(name, gear, MAX_WEAPONS, MAX_POWERS, "actions from its gear")
            self.write(index, action, item.spec.tags)
            if not is_tech_action(action):
                self.sheet.powers[index].counts_as = firsts.setdefault(action.cost, index)
            if action.deploys and action.deploys.strike:
                device = self.sheet.powers[index].device
                device.power = self._new_power(name, gear, MAX_WEAPONS, MAX_POWERS, "actions from its gear")
                write_strike(self.sheet.powers[device.power], action.deploys.strike)

    def write(self, index: int, action: ActionSpec, tags: Sequence[str] = ()) -> None:
        power = self.sheet.powers[index]
        write_action(power, action, tags)
        power.counts_as = Option.INVADE - FIRST_POWER if action.cost == "invade" else index
        if Roll.MELEE <= power.roll <= Roll.TECH:
            kind = Option.at(FIRST_POWER + index).key if index >= FIRST_BASIC else ""
            self._labels[index] = {
                Roll(power.roll).name.lower(),
                kind,
                *(text.split()[-1].lower() for text in action.damage),
            }

    def add_bonuses(self, gear: int, spec: GearSpec) -> None:
        minds = [
            BonusSpec(stat=stat) for stat in ("ai", "nhp") if tag_value(spec.tags, stat) or tag_value(spec.tags, "nhp")
        ]
        for bonus in (*spec.bonuses, *minds):
            harms = bits_of(member(Harm, name) for name in bonus.to if name in names_of(Harm))
            if bonus.stat == "immunity":
                self._add_bonus(gear, bonus, Stat.HARM_IMMUNITY, harms)
                self._add_bonus(
                    gear,
                    bonus,
                    Stat.IMMUNITY,
                    bits_of(member(Condition, name) for name in bonus.to if name in names_of(INFLICTED[:-1])),
                )
            elif bonus.stat in FLIGHTS:
                self._add_bonus(gear, bonus, Stat.FLIGHT, FLIGHTS[bonus.stat])
            elif bonus.stat not in BUILD_STATS:
                self._add_bonus(gear, bonus, member(Stat, bonus.stat), harms or bonus.amount)

    def _add_bonus(self, gear: int, spec: BonusSpec, stat: Stat, amount: int) -> None:
        bonus = self.sheet.bonuses[self._room(self.sheet.bonus_count, MAX_BONUSES, "bonuses")]
        filters = [set(wanted) for wanted in (spec.attacks, spec.damage, spec.mounts) if wanted]
        bonus.stat, bonus.amount, bonus.gear, bonus.circumstance = stat, amount, gear, member(Circumstance, spec.when)
        bonus.powers = bits_of(
            index for index, labels in self._labels.items() if all(labels & wanted for wanted in filters)
        )
        bonus.while_active, bonus.once_a_round = spec.while_active, spec.once_a_round
        self.sheet.bonus_count += 1


def _notes_of(loadout: Loadout) -> tuple[str, ...]:
    items = [
        loadout.frame,
        *(item for fitting in loadout.fittings for item in fitting),
        *(item for _, item in loadout.gear),
        loadout.suit,
        *loadout.sidearms,
    ]
    return tuple(dict.fromkeys([*(note for item in items if item for note in item.notes), *loadout.notes]))


def _summary_of(loadout: Loadout, sheet: Sheet) -> str:
    size = "1/2" if sheet.size == Size.HALF else sheet.size // 2
    held = [fitting.weapon.name for fitting in loadout.fittings] + [
        item.name for kind, item in loadout.gear if kind == GearKind.SYSTEM
    ]
    return f"{loadout.frame.name}, level {loadout.level}, size {size}; {', '.join(held) or 'unarmed'}"


def design_of(loadout: Loadout) -> Design:
    fitter, mounts = _Fitter(loadout), [mount for mount in loadout.mounts if mount]
    if len(mounts) > _MOST_MOUNTS:
        raise InputError(f"{loadout.name} has more than the limit of {_MOST_MOUNTS} mounts")
    _write_stats(fitter.sheet, loadout)
    for number, mount in enumerate(mounts):
        for fitting in mount:
            fitter.add_weapon(fitting, number)
    items = [item for _, item in sorted(loadout.all_gear, key=lambda pair: pair[0] != GearKind.SYSTEM)]
    kinds = sorted((kind for kind, _ in loadout.all_gear), key=lambda kind: kind != GearKind.SYSTEM)
    placed = [
        (fitter.add_gear(item.name, kind, item.spec.tags, 2 * item.spec.sp), item)
        for kind, item in zip(kinds, items, strict=True)
    ]
    for weapon in loadout.sidearms:
        fitter.add_weapon(Fitting(weapon), NO_MOUNT)
    for gear, item in placed:
        fitter.add_actions(gear, item)
    for index, action in enumerate(basic_actions(), FIRST_BASIC):
        fitter.powers[index], fitter.sheet.powers[index].gear = action.name or "", NO_GEAR
        fitter.write(index, action)
    for gear, item in placed:
        fitter.add_bonuses(gear, item.spec)
    return Design(
        loadout.name,
        _summary_of(loadout, fitter.sheet),
        fitter.sheet,
        tuple(fitter.gear),
        fitter.powers,
        _notes_of(loadout),
    )
