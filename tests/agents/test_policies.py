import json
import subprocess
import sys

import numpy as np
import pytest
import safetensors.torch
import torch

import mechgym
from mechgym.agents.arena.matches import finished_battles
from mechgym.agents.policies.files import load_policy, save_policy
from mechgym.agents.policies.player import LearnedPlayer
from mechgym.core.compiler import Mode, running
from mechgym.core.loading import load_scenario
from tests.envs.playing import DUEL, LANCE, every_copy, make, make_vec, play_out, some_legal


@pytest.fixture
def saved(policy, tmp_path):
    path = tmp_path / "policy.safetensors"
    save_policy(path, policy, {})
    return path


def actions_in(battle, player, count=40):
    actions = []
    while not battle.over and len(actions) < count:
        actions.append(player.act(battle))
        battle.step(actions[-1])
    return actions


def rewrite(path, change):
    with safetensors.safe_open(path, "pt") as file:
        header = json.loads(file.metadata()["mechgym"])
    tensors = {name: tensor.clone() for name, tensor in safetensors.torch.load_file(path).items()}
    change(header, tensors)
    path.write_bytes(safetensors.torch.save(tensors, {"mechgym": json.dumps(header)}))


def test_a_saved_policy_plays_as_its_network_did(policy, saved):
    expected = actions_in(mechgym.Battle(DUEL, 1), LearnedPlayer(policy, "unsaved"))
    assert len(set(expected)) > 3
    for name in (saved, str(saved), saved.parent):
        assert actions_in(mechgym.Battle(DUEL, 1), mechgym.agent(name)) == expected


@pytest.mark.parametrize(
    "settings", [{"previews": False}, {"overrides": {"features": {"hexes": ["woods"], "context": ["initiative"]}}}]
)
def test_a_policy_observes_its_own_features_whatever_the_scenario_shows(saved, settings):
    player = mechgym.agent(saved)
    assert actions_in(mechgym.Battle(DUEL, 1, **settings), player) == actions_in(mechgym.Battle(DUEL, 1), player)


def test_a_policy_plays_alike_in_a_relay_from_python_and_beside_interpreted_rules(saved):
    player = mechgym.agent(saved)
    [(relayed, _)] = finished_battles(load_scenario(DUEL), player, player, 1, 0, threads=2)
    seed = int(np.random.default_rng(0).integers(2**63))
    stepped = mechgym.Battle(DUEL, seed, split="eval")
    actions = actions_in(stepped, player, 10_000)
    assert stepped.to_bytes() == relayed.to_bytes()
    with running(Mode.INTERPRETED):
        assert actions_in(mechgym.Battle(DUEL, seed, split="eval"), player, 3) == actions[:3]


def test_a_policy_plays_without_torch(saved):
    playing = f"import mechgym as m; m.agent({str(saved)!r}).act(m.Battle({DUEL!r}))"
    subprocess.run([sys.executable, "-c", f"import sys; sys.modules['torch'] = None; {playing}"], check=True)


def test_a_policy_of_another_game_is_refused(saved):
    with pytest.raises(mechgym.InputError, match="plays battletech, not lancer"):
        mechgym.agent(saved).act(mechgym.Battle("lancer-duel"))


def test_a_policy_plays_other_boards_and_forces(saved):
    assert len(actions_in(mechgym.Battle(LANCE, 1), mechgym.agent(saved))) == 40


def test_options_that_a_policy_never_met_are_reported(saved):
    with pytest.warns(UserWarning, match="not trained with these options: .*twist_left"):
        actions_in(mechgym.Battle(DUEL, 1, assist=False), mechgym.agent(saved))


def test_act_batch_takes_live_observations_or_copies(saved):
    envs, player = make_vec(8, autoreset_mode="SameStep"), mechgym.agent(saved)
    observations, _ = envs.reset(seed=0)
    for _ in range(12):
        expected = [player.act(battle) for battle in envs.battles]
        assert player.act_batch(observations).tolist() == expected
        assert player.act_batch({key: array.copy() for key, array in observations.items()}).tolist() == expected
        observations = envs.step(some_legal(observations))[0]


def test_copied_observations_with_other_features_are_refused(saved):
    observations, _ = make_vec(2, previews=False).reset(seed=0)
    with pytest.raises(mechgym.InputError, match="other features"):
        mechgym.agent(saved).act_batch({key: array.copy() for key, array in observations.items()})


def test_copies_are_refused_by_a_policy_that_has_the_same_features_in_another_order(saved):
    rewrite(saved, lambda header, _: header["blueprint"]["features"]["hexes"].reverse())
    observations, _ = make_vec(2).reset(seed=0)
    with pytest.raises(mechgym.InputError, match="other features"):
        mechgym.agent(saved).act_batch({key: array.copy() for key, array in observations.items()})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda copies: copies.pop("units"), "expected an observation or a stack of them"),
        (lambda copies: copies.update(hexes=copies["hexes"][:1]), "expected an observation or a stack of them"),
        (lambda copies: copies["action_mask"][1].fill(0), "no legal action"),
    ],
)
def test_copies_that_are_not_observations_are_refused(saved, change, message):
    copies = {key: array.copy() for key, array in make_vec(2).reset(seed=0)[0].items()}
    change(copies)
    with pytest.raises(mechgym.InputError, match=message):
        mechgym.agent(saved).act_batch(copies)


@every_copy
def test_a_policy_is_an_opponent_in_an_environment_that_can_be_copied(saved, copied):
    env = make(opponent=str(saved), max_rounds=3)
    observation, _ = env.reset(seed=0)
    assert play_out(copied(env), observation)[-1][-1] == play_out(env, observation)[-1][-1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda header, _: header.update(format=2), "reads format 1, not 2"),
        (lambda header, _: header.update(kind="checkpoint"), "not a mechgym policy"),
        (lambda header, _: header.pop("blueprint"), "a damaged policy"),
        (lambda header, _: header["blueprint"]["sizes"].update(row_width=10**9), "a damaged policy"),
        (lambda header, _: header["blueprint"]["sizes"].update(row_width=64), "a damaged policy"),
        (lambda header, _: header["blueprint"]["features"].pop("context"), "a damaged policy"),
        (lambda header, _: header["blueprint"]["features"]["units"].remove("own"), "needs the unit feature 'own'"),
        (lambda header, _: header["blueprint"]["features"]["units"].append("own"), "'own' is listed twice"),
        (lambda header, _: header["blueprint"]["features"]["hexes"].clear(), "at least one feature"),
        (lambda header, _: header["blueprint"]["shaping"].update(luck=1), "unknown potential 'luck'"),
        (lambda _, tensors: tensors.update(value=tensors["value"].bfloat16()), "not a readable safetensors file"),
        (lambda _, tensors: tensors.update(value=tensors["value"].to(torch.float8_e5m2)), "not a readable safetensors"),
        (lambda header, _: header["blueprint"].update(game="chess"), "unknown game 'chess'"),
        (lambda header, _: header["blueprint"]["features"]["hexes"].append("lava"), "unknown hexes feature 'lava'"),
        (lambda _, tensors: tensors.pop("embeddings"), "a damaged policy"),
        (lambda _, tensors: tensors["embeddings"].fill_(torch.nan), "not finite"),
    ],
)
def test_a_policy_that_cannot_be_played_is_refused(saved, change, message):
    rewrite(saved, change)
    with pytest.raises(mechgym.InputError, match=message) as raised:
        load_policy(saved)
    assert str(saved) in str(raised.value)


@pytest.mark.parametrize("kept", [0, 5, 300, -10])
def test_a_file_that_was_cut_short_is_refused(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    with pytest.raises(mechgym.InputError, match="not a readable safetensors file"):
        mechgym.agent(saved)
