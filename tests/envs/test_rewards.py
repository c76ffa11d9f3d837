import math

import pytest

import mechgym
from mechgym import InputError
from tests.envs.playing import LANCE, make


def lead(units, side, share):
    """A side's share of its combat value that is left, less the other's."""

    def left(side):
        own = [(index, unit["combat_value"]) for index, unit in enumerate(units) if unit["side"] == side]
        return sum(value * share(index) for index, value in own) / sum(value for _, value in own)

    return left(side) - left(1 - side)


@pytest.mark.parametrize("gamma", [1, 0.9])
def test_each_step_adds_the_discounted_change_of_the_weighted_potentials(gamma):
    def potential():
        units = env.unwrapped.battle.stats()
        standing = [unit["hex"] is not None or unit["alive"] for unit in units]
        armor = [(unit["armor"] + unit["structure"]) / full for unit, full in zip(units, fulls, strict=True)]
        return 2 * lead(units, 1, standing.__getitem__) + 0.5 * lead(units, 1, lambda i: standing[i] * armor[i])

    env, bot = make(LANCE, reward={"kills": 2, "armor": 0.5, "gamma": gamma}), mechgym.agent("tactician")
    fulls = [unit["armor"] + unit["structure"] for unit in mechgym.Battle(LANCE, 0).stats()]
    env.reset(seed=0, options={"seat": 1})
    terminated, rewards = False, set()
    while not terminated:
        before = potential()
        _, reward, terminated, _, info = env.step(bot.act(env.unwrapped.battle))
        assert reward == pytest.approx((info["returns"][1] if terminated else gamma * potential()) - before)
        rewards.add(reward)
    assert len(rewards) > 10


def test_shaped_rewards_are_zero_sum_and_add_up_to_each_sides_return():
    env, bot = mechgym.parallel_env(LANCE, reward={"strength": 1}), mechgym.agent("brawler")
    env.reset(seed=0)
    steps = []
    while env.agents:
        steps.append(tuple(env.step(dict.fromkeys(env.agents, bot.act(env.battle)))[1].values()))
    assert all(blue == pytest.approx(-red) for blue, red in steps)
    assert len(set(steps)) > 10
    assert [sum(rewards) for rewards in zip(*steps, strict=True)] == pytest.approx(env.battle.returns)


@pytest.mark.parametrize(
    ("reward", "cause"),
    [
        ("armor", "reward must map potentials to weights"),
        ({"armour": 1}, "unknown reward setting 'armour'. Did you mean 'armor'"),
        ({"armor": math.nan}, "must be a finite number"),
        ({"armor": "1"}, "must be a finite number"),
        ({"gamma": 1.5}, "gamma must be from 0 to 1"),
    ],
)
def test_a_bad_reward_is_refused(reward, cause):
    with pytest.raises(InputError, match=cause):
        make(reward=reward)
