"""Battles come out alike, whether machine code plays each in one go or Python plays them all in passes."""

import pytest
from gymnasium.vector import AutoresetMode

from mechgym.core import relay
from tests.envs.playing import frozen, make_vec, some_legal


def without_battles(result):
    """Only an env that is recorded hands over its finished battles."""
    for key in ("battle", "_battle"):
        result[-1].get("final_info", {}).pop(key, None)
    return result


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_relay_plays_as_passes_do(mode, threads, monkeypatch):
    """A recorded batch is always played in passes."""
    calls, name = [], "run_course" if threads == 1 else "share_course"
    entry = getattr(relay, name)
    monkeypatch.setattr(relay, name, lambda *arguments: calls.append(1) or entry(*arguments))
    settings = {"opponent": ["random", "tactician"], "max_rounds": 3, "reward": {"strength": 1}, "threads": threads}
    relayed, passed = (make_vec(5, autoreset_mode=mode, record=record, **settings) for record in (False, True))
    observations, ends = passed.reset(seed=3)[0], 0
    assert not calls
    assert frozen(relayed.reset(seed=3)[0]) == frozen(observations)
    for step in range(40):
        if step == 20:
            relayed.set_opponent("brawler")
            passed.set_opponent("brawler")
        actions = some_legal(observations)
        expected = without_battles(passed.step(actions))
        assert frozen(relayed.step(actions)) == frozen(expected)
        observations, ends = expected[0], ends + (expected[2] | expected[3]).sum()
    assert ends > 5
    assert len(calls) > 40
