"""Lancer, as the engine and the adapters know it."""

from mechgym.core.engine import Rules
from mechgym.core.game import Game
from mechgym.core.lancer.accounts import ACCOUNTING
from mechgym.core.lancer.events import Event, Term
from mechgym.core.lancer.features import VOCABULARY
from mechgym.core.lancer.files.json_files import JSON
from mechgym.core.lancer.files.readers import FORMATS
from mechgym.core.lancer.flow import answer, perform
from mechgym.core.lancer.forgetting import redraw_secrets
from mechgym.core.lancer.hangar import shipped_designs
from mechgym.core.lancer.observation import observe
from mechgym.core.lancer.potentials import Potential, potential
from mechgym.core.lancer.questions import Cause
from mechgym.core.lancer.scenario import LancerScenario
from mechgym.core.lancer.set_up import Stock, set_up
from mechgym.core.lancer.state import Battlefield, Scratch
from mechgym.core.mustering import Mustering

GAME = Game(
    name="lancer",
    title="Lancer",
    rules=Rules(Battlefield, Stock, Scratch, set_up, perform, answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    terms=Term,
    accounting=ACCOUNTING,
    mustering=Mustering({1: "lancer-duel", 3: "lancer-squad"}, suffixes=(JSON,)),
    scenario=LancerScenario,
    sample="lancer-duel",
    entries=(redraw_secrets,),
    catalogue=lambda: [f"{design.name}: {design.summary}" for design in shipped_designs()],
    formats=FORMATS,
)
