"""Untitled Mech Game, as the engine and the adapters know it."""

from mechgym.core.documents import Document
from mechgym.core.engine import Rules
from mechgym.core.formats import Finding
from mechgym.core.game import Game
from mechgym.core.mustering import Mustering
from mechgym.core.untitled_mech.accounts import ACCOUNTING
from mechgym.core.untitled_mech.construction.designs import design_in, roster
from mechgym.core.untitled_mech.construction.printing import sheet_text
from mechgym.core.untitled_mech.events import Event, Term
from mechgym.core.untitled_mech.features import VOCABULARY
from mechgym.core.untitled_mech.flow import answer, perform
from mechgym.core.untitled_mech.observation import observe
from mechgym.core.untitled_mech.potentials import Potential, potential
from mechgym.core.untitled_mech.questions import Cause
from mechgym.core.untitled_mech.scenario import UntitledMechScenario
from mechgym.core.untitled_mech.set_up import Stock, set_up
from mechgym.core.untitled_mech.state import Battlefield, Scratch


def _read_design(document: Document) -> Finding:
    design = design_in(document)
    return Finding(sheet_text(design), design.notes)


GAME = Game(
    name="untitled_mech",
    title="Untitled Mech Game",
    rules=Rules(Battlefield, Stock, Scratch, set_up, perform, answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    terms=Term,
    accounting=ACCOUNTING,
    mustering=Mustering({1: "untitled-mech-duel", 3: "untitled-mech-squad"}),
    scenario=UntitledMechScenario,
    sample="untitled-mech-duel",
    catalogue=lambda: [f"{design.name}: {design.summary}" for design in roster()],
    read_design=_read_design,
)
