"""`mechgym evaluate`: a match, or a round robin."""

import argparse
import contextlib
import itertools
import json
import sys

from mechgym.agents.names import agent
from mechgym.commands.flags import settings_of
from mechgym.commands.results import mention_notes, play_pairings, provenance, provenance_line, results_table
from mechgym.core.loading import load_scenario


def run(given: argparse.Namespace) -> int:
    scenario = load_scenario(given.scenario, overrides=settings_of(given))
    mention_notes(scenario)
    # What a user's agent prints must not get into the JSON.
    with contextlib.redirect_stdout(sys.stderr if given.json else sys.stdout):
        players = [agent(name) for name in (given.first, *given.others)]
        results = play_pairings(scenario, list(itertools.combinations(players, 2)), given.games, given.seed)
    origin = provenance(scenario, given.seed)
    if given.json:
        matches = [result.as_data() for result in results]
        print(json.dumps((matches[0] if len(matches) == 1 else {"matches": matches}) | origin))
    else:
        print(results_table(results), provenance_line(origin), sep="\n\n")
    return 0
