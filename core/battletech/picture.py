"""A battle as a picture shows it."""

import dataclasses

from mechgym.core.battletech import map_picture
from mechgym.core.battletech.accounts import is_lost
from mechgym.core.battletech.condition import is_on_board, is_quad, is_ramming
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.fire.arcs import torso_facing
from mechgym.core.battletech.fire.to_hit import evasion_of
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.landscape.weather import is_shining
from mechgym.core.battletech.questions import Cause, Question
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.mines import is_known_to, is_laid_in
from mechgym.core.battletech.special.support_table import side_of_asset
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.stats import armor_left, fate_in_words, structure_left
from mechgym.core.battletech.terms import SIDES, Location, Mode, Phase, Strike
from mechgym.core.battletech.wording import Words, spoken
from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES
from mechgym.core.hexes import NO_HEX
from mechgym.core.scene import Gauge, Key, Marker, Part, Scene, Shot, Token, Trait
from mechgym.core.state import NO_SIDE

_KEY = Key(frozenset({Trait.HILLS, Trait.FACING, Trait.AIM, Trait.PRONE}), layer_names=("armor", "structure"))
_VARIED_KEY = dataclasses.replace(_KEY, has_varied_ground=True, strength_name="CF")
HEAT_SCALE = 30
_ABSENCES = {Absence.NONE: "not yet on the board", Absence.SEEKING_COVER: "hidden", Absence.HIDDEN: "hidden"}
_QUAD_LEGS = {"LA": "FL", "RA": "FR", "LL": "RL", "RL": "RR"}
# As on a record sheet, seen from behind: each location's initials, column and row.
DIAGRAM = {
    Location.HEAD: ("H", 2, 0),
    Location.LEFT_ARM: ("LA", 0, 1),
    Location.LEFT_TORSO: ("LT", 1, 1),
    Location.CENTER_TORSO: ("CT", 2, 1),
    Location.RIGHT_TORSO: ("RT", 3, 1),
    Location.RIGHT_ARM: ("RA", 4, 1),
    Location.LEFT_LEG: ("LL", 1, 2),
    Location.RIGHT_LEG: ("RL", 3, 2),
}


def initials_of(mech: Mech, location: Location) -> str:
    initials = DIAGRAM[location][0]
    return _QUAD_LEGS.get(initials, initials) if is_quad(mech) else initials


def _part(mech: Mech, location: Location) -> Part:
    section = mech.sections[location]
    armor = (section.armor + section.rear_armor) / max(section.full_armor + section.full_rear_armor, 1)
    return Part(initials_of(mech, location), *DIAGRAM[location][1:], armor, section.structure / section.full_structure)


def _notes(mech: Mech) -> tuple[str, ...]:
    if fate_in_words(mech):
        return (fate_in_words(mech),)
    turn, lost = mech.turn, sum(mech.weapons[index].destroyed for index in range(mech.weapon_count))
    evasion = evasion_of(mech)
    notes = {
        _ABSENCES.get(Absence(mech.absence), f"drops in turn {mech.drop_round}"): not is_on_board(mech),
        f"{counted(mech.storey, 'level')} up": mech.storey,
        "withdrawing": mech.is_withdrawing,
        "skidded": turn.has_skidded,
        "searchlight on": is_shining(mech),
        "in a beam": turn.is_in_beam,
        f"{spoken(Mode(turn.mode))} {turn.hexes_moved} (+{evasion})": turn.moved and turn.mode != Mode.STILL,
        "prone": mech.prone,
        "shut down": mech.shut_down,
        "unconscious": mech.unconscious,
        spoken(Strike(turn.blows[0].strike)): is_ramming(mech),
        "designated": turn.is_designated,
        "pods attached": mech.pods,
        "stealth on": has_gear(mech, GearKind.STEALTH),
        "dumping": mech.dumping,
        "club": mech.club,
        f"cargo {mech.cargo_tons} t": mech.cargo_tons,
        "flooded": any(section.flooded and not section.destroyed for section in mech.sections),
        "jammed": any(weapon.jammed and not weapon.destroyed for weapon in mech.weapons),
        f"wounds {mech.wounds}": mech.wounds,
        f"engine hits {mech.engine_hits}": mech.engine_hits,
        f"gyro hits {mech.gyro_hits}": mech.gyro_hits,
        f"weapons lost {lost}": lost,
    }
    return tuple(note for note, applies in notes.items() if applies)


def _round_of_shots(battle: Battlefield) -> int:
    """This turn, or until someone attacks in it, the turn before."""
    return max(battle.round - 1, 1, *(mech.last_attack.round for mech in battle.mechs))


def _wreck_hex(battle: Battlefield, unit: int) -> int | None:
    """The rules remove a destroyed 'Mech. A picture keeps it for as long as it shows the attacks on it."""
    shown = _round_of_shots(battle)
    if not is_lost(battle.mechs[unit]) or (shown < battle.round and battle.mechs[unit].turn.mp_spent):
        return None
    attacks = (mech.last_attack for mech in battle.mechs)
    return next((last.end for last in attacks if last.round == shown and last.target == unit), None)


def _token(words: Words, unit: int) -> Token:
    battle, design = words.battle, words.design(unit)
    mech = battle.mechs[unit]
    torso = torso_facing(mech.facing, mech.turn.posture)
    return Token(
        tag=words.tag(unit),
        name=f"{design.name}, {design.tons} t",
        side=mech.side,
        hex=mech.hex if is_on_board(mech) else _wreck_hex(battle, unit),
        facing=mech.facing if is_on_board(mech) else None,
        aim=torso if torso != mech.facing else None,
        down=mech.prone,
        destroyed=is_lost(mech),
        acting=unit == battle.decision.unit and not battle.over,
        gauges=(
            Gauge("armor", armor_left(mech, design), design.total_armor),
            Gauge("structure", structure_left(mech, design), design.total_structure),
            Gauge("heat", mech.heat, HEAT_SCALE, rising_is_bad=True),
        ),
        parts=tuple(_part(mech, location) for location in Location),
        notes=_notes(mech),
        unit=unit,
    )


def _token_for(words: Words, unit: int, viewer: int) -> Token:
    mech, token = words.battle.mechs[unit], _token(words, unit)
    if mech.absence == Absence.HIDDEN and viewer in (NO_SIDE, mech.side):
        return dataclasses.replace(token, hex=hex_of(mech.lair.spot), facing=mech.lair.facing, unseen=True)
    return token


def _shots(words: Words) -> tuple[Shot, ...]:
    battle = words.battle
    latest = _round_of_shots(battle)
    shots = []
    for unit, mech in enumerate(battle.mechs):
        last = mech.last_attack
        if last.round == latest:
            result = f"{last.hits} of {last.attacks} hit for {last.damage}" if last.hits else "missed"
            text = f"{words.tag(unit)} at {words.tag(last.target)}: {result}"
            shots.append(Shot(mech.side, last.start, last.end, last.damage, text))
    return tuple(shots)


def _markers(battle: Battlefield, viewer: int) -> tuple[Marker, ...]:
    markers = [Marker("cargo", hex, None) for hex in sorted({cargo.hex for cargo in battle.cargo} - {NO_HEX})]
    for index, asset in enumerate(battle.assets):
        if (viewer == NO_SIDE or is_known_to(battle, viewer, index)) and is_laid_in(asset, asset.hex):
            markers.append(Marker("minefield", asset.hex, side_of_asset(battle, index), special=True))
    return tuple(dict.fromkeys(markers))


def _status(battle: Battlefield) -> str:
    if battle.over:
        winners = [SIDE_NAMES[side] for side in range(SIDES) if battle.standings[side]]
        return f"{winners[0]} wins" if winners else f"no winner: {Cause.at(battle.cause).about.meaning}"
    question = Question.at(battle.decision.question).about.meaning
    return f"{spoken(Phase(battle.phase))}: {SIDE_NAMES[battle.decision.side]} decides {question}"


def scene(words: Words, name: str, viewer: int) -> Scene:
    battle, board = words.battle, words.battle.board
    return Scene(
        title=f"{name}, turn {battle.round}",
        status=_status(battle),
        side_names=SIDE_NAMES[:SIDES],
        stride=board.grid.stride,
        tiles=map_picture.tiles(board),
        tokens=tuple(_token_for(words, unit, viewer) for unit in range(battle.unit_count)),
        shots=_shots(words),
        markers=_markers(battle, viewer),
        key=_VARIED_KEY if len(board.sites) else _KEY,
        zones=map_picture.zones(board),
        conditions=map_picture.conditions(board),
    )
