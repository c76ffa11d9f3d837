"""Delta Dust, as the engine and the adapters know it."""

from mechgym.core.delta_dust.accounts import ACCOUNTING
from mechgym.core.delta_dust.designs import design_in, roster
from mechgym.core.delta_dust.events import Event, Term
from mechgym.core.delta_dust.features import VOCABULARY
from mechgym.core.delta_dust.flow import answer, perform
from mechgym.core.delta_dust.observation import observe
from mechgym.core.delta_dust.potentials import Potential, potential
from mechgym.core.delta_dust.questions import Cause
from mechgym.core.delta_dust.scenario import DeltaDustScenario
from mechgym.core.delta_dust.secrets import redraw_secrets
from mechgym.core.delta_dust.set_up import Stock, set_up
from mechgym.core.delta_dust.state import Battlefield, Scratch
from mechgym.core.documents import Document
from mechgym.core.engine import Rules
from mechgym.core.formats import Finding
from mechgym.core.game import Game
from mechgym.core.mustering import Mustering


def _read_design(document: Document) -> Finding:
    design = design_in(document)
    return Finding(f"{design.name}, a Delta Dust unit: {design.summary}")


GAME = Game(
    name="delta_dust",
    title="Delta Dust",
    rules=Rules(Battlefield, Stock, Scratch, set_up, perform, answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    terms=Term,
    accounting=ACCOUNTING,
    mustering=Mustering({1: "delta-dust-duel"}, other_ground="delta-dust-squadron"),
    scenario=DeltaDustScenario,
    sample="delta-dust-squadron",
    entries=(redraw_secrets,),
    catalogue=lambda: [f"{design.name}: {design.summary}" for design in roster()],
    read_design=_read_design,
)
