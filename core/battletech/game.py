"""BattleTech, as the engine and the adapters know it."""

from mechgym.core.battletech.answers import answer
from mechgym.core.battletech.designs.roster import roster
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.features import VOCABULARY
from mechgym.core.battletech.files.readers import FORMATS, summary
from mechgym.core.battletech.flow import perform
from mechgym.core.battletech.observation import observe
from mechgym.core.battletech.potentials import Potential, potential
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.scenario import BattleTechScenario
from mechgym.core.battletech.set_up import Stock, set_up
from mechgym.core.battletech.special.forgetting import redraw_secrets
from mechgym.core.battletech.state import Battlefield, Scratch
from mechgym.core.engine import Rules
from mechgym.core.game import Game

GAME = Game(
    name="battletech",
    title="BattleTech",
    rules=Rules(Battlefield, Stock, Scratch, set_up, perform, answer, observe, potential),
    vocabulary=VOCABULARY,
    potentials=Potential,
    causes=Cause,
    events=Event,
    scenario=BattleTechScenario,
    sample="battletech-duel",
    catalogue=lambda: [summary(design) for design in roster().values()],
    entries=(redraw_secrets,),
    formats=FORMATS,
)
