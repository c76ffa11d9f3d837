"""Mobile Frame Zero, as the engine and the adapters know it."""

from mechgym.core.engine import Rules
from mechgym.core.frame_zero import flow
from mechgym.core.frame_zero.accounts import ACCOUNTING
from mechgym.core.frame_zero.companies import roster
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.features import VOCABULARY
from mechgym.core.frame_zero.observation import observe
from mechgym.core.frame_zero.potentials import Potential, potential
from mechgym.core.frame_zero.questions import Cause
from mechgym.core.frame_zero.scenario import FrameZeroScenario
from mechgym.core.frame_zero.set_up import Stock, set_up
from mechgym.core.frame_zero.state import Battlefield, Scratch
from mechgym.core.game import Game
from mechgym.core.mustering import Mustering

GAME = Game(
    name="frame_zero",
    title="Mobile Frame Zero",
    rules=Rules(Battlefield, Stock, Scratch, set_up, flow.perform, flow.answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    accounting=ACCOUNTING,
    mustering=Mustering(
        {1: "frame-zero-skirmish", 7: "frame-zero-battle"},
        lambda names: {"count": None, "frames": names},
        home_keys=("stations",),
    ),
    scenario=FrameZeroScenario,
    sample="frame-zero-skirmish",
    catalogue=lambda: [f"{name}: {design.dice}" for name, design in roster().items()],
)
