"""The 'Mechs that ship with the package."""

import functools

from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.files.mtf import load_mech
from mechgym.core.files import shipped


@functools.cache
def roster() -> dict[str, MechDesign]:
    """By name, from the lightest."""
    designs = map(load_mech, shipped("battletech", "mechs").glob("*.mtf"))
    return {design.name: design for design in sorted(designs, key=lambda design: (design.tons, design.name))}
