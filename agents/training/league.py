"""Past copies of the learner. Among them and the recipe's opponents, it meets most often those that it loses to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mechgym.agents.arena.matches import Match
from mechgym.agents.policies.blueprint import Policy

PAST_SELF = "itself at "  # how the name of one begins

_REMEMBERED_GAMES = 200
_LEAST_WEIGHT = 0.01  # so that it would notice forgetting how to beat someone


@dataclass
class League:
    past: dict[str, Policy] = field(default_factory=dict)
    scores: dict[str, float] = field(default_factory=dict)  # the learner's of late, against each opponent

    def score_against(self, name: str) -> float:
        return self.scores.get(name, 0.5)

    def admit(self, policy: Policy, steps: int, size: int) -> None:
        """Once it is full, the copy that is beaten most often makes room."""
        while len(self.past) >= size:
            weakest = max(self.past, key=self.score_against)
            del self.past[weakest]
            self.scores.pop(weakest, None)
        self.past[f"{PAST_SELF}{steps}"] = policy

    def note(self, matches: Mapping[str, Match]) -> None:
        for name, match in matches.items():
            trust = len(match.outcomes) / (len(match.outcomes) + _REMEMBERED_GAMES)
            self.scores[name] = self.score_against(name) + trust * (match.strict_score - self.score_against(name))

    def shares(self, opponents: Mapping[str, float], league_share: float) -> dict[str, float]:
        """Of the battles. All but the league's share go by the opponents' own weights."""
        members = [*(name for name, weight in opponents.items() if weight > 0), *self.past]
        threats = {name: (1 - self.score_against(name)) ** 2 + _LEAST_WEIGHT for name in members}
        return {
            name: league_share * threat / sum(threats.values())
            + (1 - league_share) * opponents.get(name, 0.0) / sum(opponents.values())
            for name, threat in threats.items()
        }
