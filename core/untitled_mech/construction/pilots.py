"""A pilot and their crew: the pools that combat calls for, health, and Mettle points."""

from mechgym.core.bits import bits_of
from mechgym.core.names import member, names_of
from mechgym.core.untitled_mech.construction.blueprint import Blueprint, PilotSpec, Skills
from mechgym.core.untitled_mech.construction.tables import CHARGES, CONTROLS, MECH_SKILL_RANKS
from mechgym.core.untitled_mech.construction.yard import Yard, require
from mechgym.core.untitled_mech.terms import TRUE_FLIGHT, Skill, Talent

_PREREQUISITES = {
    "hard_target": ("athletics", "speed"),
    "inscrutable": ("deception",),
    "iron_jaw": ("fortitude",),
    "jury_rigging": ("tech",),
    "nerves_of_steel": ("discipline",),
}
_PILOTS_OWN = Skill.DODGE  # this pool and those after it are no action's, so no crew can lend theirs
_ACTIONS = {"none": 0, "half": 1, "full": 2}


def _pools(skills: Skills, mettle: int) -> dict[Skill, int]:
    """The book's Mech Might is read as Mech Melee."""
    s, nimble = skills, max(skills.athletics, skills.speed)
    return {
        Skill.GUNNERY: s.gunnery + s.awareness,
        Skill.MELEE: s.melee + s.might,
        Skill.THROWING: s.melee + s.awareness,
        Skill.WRESTLING: s.melee + s.athletics,
        Skill.TRICKERY: s.melee + max(s.deception, s.speed),
        Skill.WARINESS: s.melee + max(s.empathy, s.speed),
        Skill.STEADINESS: s.melee + max(s.discipline, s.fortitude),
        Skill.EVASION: s.piloting + s.speed,
        Skill.LANDING: s.piloting + max(s.discipline, s.speed),
        Skill.SPOTTING: max(s.discipline, s.support) + s.awareness,
        Skill.SYSTEMS: s.support + s.tech,
        Skill.COMMAND: s.support + s.influence,
        Skill.DODGE: s.piloting + nimble,
        Skill.PARRY: max(s.melee, s.piloting) + nimble,
        Skill.PIVOT: s.piloting + mettle,
        Skill.UPKEEP: s.support + mettle,
        Skill.ENDURANCE: s.fortitude + mettle,
        Skill.INITIATIVE: s.speed + max(s.discipline, s.knowledge, s.survival),
    }


def _check_pilot(spec: PilotSpec) -> None:
    ranks, most = spec.gunnery + spec.melee + spec.piloting + spec.support, MECH_SKILL_RANKS[spec.mettle]
    require(ranks <= most, f"Mettle {spec.mettle} allows {most} ranks in the four mech skills, not {ranks}")
    require(
        "combat_patrol" not in spec.talents or "mobility" in spec.talents, "combat_patrol needs the talent mobility"
    )
    for talent in spec.talents:
        skills = _PREREQUISITES.get(talent, ())
        require(
            not skills or max(getattr(spec, skill) for skill in skills) >= 3,
            f"{talent} needs rank 3 in {' or '.join(skills)}",
        )


def mettle_points(blueprint: Blueprint) -> int:
    powerplant, drive, mettle = blueprint.powerplant, blueprint.propulsion, blueprint.pilot.mettle
    heat = CHARGES[powerplant.charge][0] * powerplant.hot
    thirds = (
        CONTROLS[blueprint.cockpit.controls][1]
        + max(heat, 0)
        + bool(drive and drive.kind == "exotic" and drive.ma >= TRUE_FLIGHT)
    )
    return max(mettle + mettle * thirds // 3 + min(heat, 0) - 2 * (blueprint.cockpit.controls == "manual"), 0)


def seat_pilot(yard: Yard) -> None:
    spec, crew, pilot = yard.blueprint.pilot, yard.blueprint.cockpit.crew, yard.sheet.pilot
    with yard.blaming("pilot"):
        _check_pilot(spec)
    played = set(spec.talents) & set(names_of(Talent))
    yard.notes += [
        f"no combat rule deals stress, so {talent} does nothing" for talent in spec.talents if talent not in played
    ]
    pilot.mettle, pilot.points, pilot.has_suit = spec.mettle, mettle_points(yard.blueprint), spec.suit
    pilot.talents = bits_of(member(Talent, talent) for talent in played)
    pilot.health = spec.fortitude + 5 + spec.mettle * ("physical_toughness" in played)
    lent = [_pools(one, spec.mettle) for one in crew]
    for skill, pool in _pools(spec, spec.mettle).items():
        pilot.pools[skill] = max([pool, *(pools[skill] for pools in lent if skill < _PILOTS_OWN)])
    for halves in sorted(filter(None, (_ACTIONS[one.action] for one in crew)), reverse=True):
        pilot.crew_halves[pilot.crew_count], pilot.crew_count = halves, pilot.crew_count + 1
