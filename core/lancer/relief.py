"""The terrain as it is observed, kept a plane for each feature so that an observation only copies it."""

import enum

from mechgym.core.compiler import rule
from mechgym.core.lancer.state import Battlefield


class Plane(enum.IntEnum):
    LEVEL = 0
    HEIGHT = 1
    OBJECT_HP = 2
    DIFFICULT = 3
    DANGEROUS = 4
    VEILED = 5


PLANES = len(Plane)


@rule
def start_of(battle: Battlefield, plane: int) -> int:
    return plane * len(battle.terrain)


@rule
def note_terrain(battle: Battlefield, hex: int) -> None:
    """Whatever changes a hex's terrain calls this afterwards."""
    terrain, relief = battle.terrain[hex], battle.relief
    is_built_on = terrain.height > 0 or terrain.wreck > 0
    relief[start_of(battle, Plane.LEVEL) + hex] = terrain.level
    relief[start_of(battle, Plane.HEIGHT) + hex] = terrain.height if terrain.height > 0 else -terrain.wreck
    relief[start_of(battle, Plane.OBJECT_HP) + hex] = terrain.hp * is_built_on
    relief[start_of(battle, Plane.DIFFICULT) + hex] = terrain.difficult
    relief[start_of(battle, Plane.DANGEROUS) + hex] = terrain.dangerous
    relief[start_of(battle, Plane.VEILED) + hex] = 1 if terrain.foliage else -int(terrain.smoke != 0)
