"""`mechgym schema`: the JSON Schema of scenarios, for editors."""

import argparse
import json

from mechgym.core.schema import scenario_schema


def run(given: argparse.Namespace) -> int:
    print(json.dumps(scenario_schema(), indent=1))
    return 0
