"""BattleTech, as the engine and the adapters know it."""

import collections
from pathlib import Path

from mechgym.core.battletech import flow
from mechgym.core.battletech.board_file import load_board
from mechgym.core.battletech.design import MechDesign
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.features import VOCABULARY
from mechgym.core.battletech.mtf import load_mech
from mechgym.core.battletech.observation import observe
from mechgym.core.battletech.potentials import Potential, potential
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.roster import roster
from mechgym.core.battletech.scenario import BattleTechScenario
from mechgym.core.battletech.set_up import Stock, set_up
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.battletech.terms import Part
from mechgym.core.engine import Rules
from mechgym.core.game import Game


def _summary(design: MechDesign) -> str:
    counts = collections.Counter(mount.weapon.name for mount in design.mounts)
    weapons = [f"{count} x {name}" if count > 1 else name for name, count in counts.items()]
    weapons += ["Hatchet"] * (design.count(Part.HATCHET) > 0)
    build = f"{design.tons} tons, walk {design.walk_mp}, jump {design.jump_mp}, armor {design.total_armor}"
    return f"{design.name}: {build}, value {design.combat_value}; {', '.join(weapons) or 'unarmed'}"


def _check_mech(path: Path) -> str:
    return f"the 'Mech {_summary(load_mech(path))}"


def _check_board(path: Path) -> str:
    board = load_board(path)
    return f"a board of {board.width} x {board.height} hexes"


GAME = Game(
    name="battletech",
    title="BattleTech",
    rules=Rules(Battlefield, Stock, Scratch, set_up, flow.perform, flow.answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    scenario=BattleTechScenario,
    sample="battletech-duel",
    readers={".mtf": _check_mech, ".board": _check_board},
    catalogue=lambda: [_summary(design) for design in roster().values()],
)
