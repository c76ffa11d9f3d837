import itertools
import json
import os
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from PIL import Image

import mechgym
from mechgym import Battle, InputError, Replay
from mechgym.core.state import NO_SIDE
from mechgym.envs.drawing.geometry import Sheet
from mechgym.envs.drawing.terrain import draw_part_of_terrain, draw_terrain
from mechgym.viewer.recorder import Recorder
from tests.conformance.cases import finished

SCENARIOS = ["battletech-night-raid", "frame-zero-three-way", "lancer-squad", "untitled-mech-duel", "delta-dust-fleet"]


def stored(replay, path):
    replay.save(path)
    return json.loads(Path(path).read_text())


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_reel_holds_every_scene_and_sheet_as_each_side_saw_it(scenario):
    battle, views, bot = Battle(scenario, 0, record=True, max_rounds=5), [None, 1], mechgym.agent("tactician")
    recorder = Recorder(battle, ["a"] * battle.scenario.spec.sides, views)
    reel = recorder.reel
    while not battle.over:
        recorder.play(bot.act(battle))
        recorder.take_moment()
        for view, place in zip(views, reel.moments[-1].frames, strict=True):
            frame, scene = reel.tables.frames[place], battle.scene(view)
            assert reel.scene_of(frame) == scene
            for token, sheet in zip(scene.tokens, frame.sheets, strict=True):
                panels = battle.scenario.panels(battle.state, token.unit, NO_SIDE if view is None else view)
                assert [reel.tables.panels[at] for at in reel.tables.sheets[sheet]] == list(panels)
    told = [entry.text for moment in reel.moments for entry in moment.log if entry.kind != "decision"]
    assert told == [event.text for event in battle.events()]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_replay_is_stored_whole_and_its_battle_can_be_played_again(replay_of, scenario, tmp_path):
    replay = replay_of(scenario, max_rounds=5)
    replay.save(tmp_path / "a.json")
    loaded = Replay.load(tmp_path / "a.json")
    assert loaded._stored == replay._stored
    assert loaded.battle().stats() == finished(Battle(scenario, 0, max_rounds=5), "tactician").stats()


def test_a_replay_still_shows_when_its_scenario_is_gone(command):
    Path("mine.yaml").write_text("game: delta_dust\nsides: [1, 1]")
    assert command("watch", "mine.yaml", "brawler", "random", "--out", "a.json")[0] == 0
    Path("mine.yaml").unlink()
    assert command("watch", "a.json", "--out", "a.html")[0] == 0
    with pytest.raises(InputError, match=r"mine\.yaml: no such file"):
        Replay.load("a.json").battle()


def test_an_envs_battle_is_recorded_with_its_opponents_moves_and_its_illegal_ones():
    env, done = gymnasium.make("mechgym/battletech-duel-v0", opponent="brawler", record=True), False
    env.reset(seed=1)
    env.reset()
    while not done:
        done = any(env.step(np.random.default_rng(0).integers(env.action_space.n))[2:4])
    assert Replay(env.unwrapped.battle).battle().events() == env.unwrapped.battle.events()


def test_an_env_that_resets_at_once_hands_over_its_finished_battle():
    envs, rng, ended = (
        mechgym.sb3_vec_env("delta-dust-duel", 3, record=True, max_rounds=2),
        np.random.default_rng(0),
        [],
    )
    envs.reset()
    while not ended:
        ended = [info for info in envs.step(mechgym.sample_actions(envs.action_masks(), rng))[3] if "battle" in info]
    assert Replay(ended[0]["battle"]).battle().cause == ended[0]["cause"]


def test_only_a_recorded_battle_with_its_own_dice_makes_a_replay():
    with pytest.raises(InputError, match="record=True"):
        Replay(Battle("delta-dust-duel", 0))
    with pytest.raises(InputError, match="cannot be played again from its seed"):
        Replay(finished(Battle("delta-dust-duel", 0, record=True).determinize(0, 1), "brawler"))


def test_a_policys_chances_and_values_are_kept_for_its_own_decisions(tmp_path):
    battle = Battle("lancer-duel", 0, record=True)
    players = [mechgym.agent("champion"), mechgym.agent("brawler")]
    while not battle.over:
        battle.step(players[battle.to_move].act(battle))
    moments = stored(Replay(battle, ["champion", "brawler"]), tmp_path / "a.json")["reel"]["moments"]
    assert all((moment["insight"] is not None) == (moment["to_move"] == 0) for moment in moments)
    for moment, following in itertools.pairwise(moments):
        if moment["insight"]:
            assert moment["insight"]["picks"][0]["text"] == following["log"][0]["text"]
            assert 0.7 < sum(pick["chance"] for pick in moment["insight"]["picks"]) < 1.02


def test_a_gif_has_a_frame_for_each_change(replay_of, tmp_path):
    replay_of("battletech-duel", max_rounds=3).save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as picture:
        assert picture.width == 960
        assert picture.n_frames >= 1 + 2 * 3  # before the first move, and after each


def test_a_patch_of_terrain_is_that_part_of_the_whole():
    tiles, sheet, box = Battle("battletech-city", 0).scene().tiles, Sheet(20, 20, 24), (200, 310, 420, 480)
    difference = np.subtract(draw_part_of_terrain(tiles, sheet, box), draw_terrain(tiles, sheet).crop(box), dtype=float)
    assert np.abs(difference).mean() < 1


def test_watch_opens_its_page_in_a_browser(command, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert command("watch", "delta-dust-duel", "brawler", "random")[0] == 0
    path = Path(opened[0].removeprefix("file://"))
    assert path.read_text(encoding="utf-8").startswith("<!doctype html>")
    path.unlink()


def changed(data, path, value):
    *parents, last = path
    for key in parents:
        data = data[key]
    data[last] = value


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["kind"], "chess", "not a mechgym replay"),
        (["format"], 2, "reads replays of format 1, not 2"),
        (["reel", "moments"], [], "the sizes of its parts do not agree"),
        (["reel", "moments", 0, "frames", 0], 10**6, "it names frames that it does not have"),
        (["reel", "tables", "tokens", 0, "hex"], -3, "it names hexes that it does not have"),
        (["reel", "tables", "tokens", 0, "side"], 2, "it names sides that it does not have"),
        (["reel", "tables", "tokens", 0, "name"], None, "reel.tables.tokens.0.name: Input should be a valid string"),
        (["reel", "heading", "columns"], 10**6, "the sizes of its parts do not agree"),
    ],
)
def test_a_damaged_replay_is_refused_by_its_fault(refusal, replay_of, path, value, cause):
    changed(data := stored(replay_of("delta-dust-duel"), "a.json"), path, value)
    Path("a.json").write_text(json.dumps(data))
    assert cause in refusal("watch", "a.json", "--out", "a.html")


def test_a_truncated_or_foreign_file_is_refused(refusal, replay_of):
    replay_of("delta-dust-duel").save("a.json")
    os.truncate("a.json", 5000)
    assert refusal("watch", "a.json") == "mechgym: a.json: the replay is cut short, or damaged"
    Path("b.json").write_text('[{"moves": "e4 e5"}]')
    assert refusal("watch", "b.json") == "mechgym: b.json: not a mechgym replay"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("lancer-duel --out a.mp4", "a replay is saved as .json, .html or .gif"),
        ("lancer-duel random random random", "has 2 sides, and there are 3 agents"),
        ("a.json --seed 0", "--seed has no use here"),
        ("battles.csv", "by --battle N"),
        ("a.html", "Only a replay's .json file"),
    ],
)
def test_watch_refuses_bad_arguments(refusal, arguments, cause):
    assert cause in refusal("watch", *arguments.split())
