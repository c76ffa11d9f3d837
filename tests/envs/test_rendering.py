import copy

import gymnasium
import numpy as np
import pygame
import pytest
from moviepy.video.io.VideoFileClip import VideoFileClip

import mechgym
from mechgym.envs.drawing.picture import draw_picture


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setitem(mechgym.envs.rendering.METADATA, "render_fps", 1000)


def on_screen():
    return pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1)


def test_a_human_sees_every_step_in_a_window():
    env = gymnasium.make("mechgym/battletech-duel-v0", render_mode="human")
    observation, _ = env.reset(seed=0)
    first = on_screen()
    env.step(observation["action_mask"].argmax())
    assert env.render() is None
    assert np.array_equal(on_screen(), draw_picture(env.unwrapped.battle.scene()))
    assert not np.array_equal(on_screen(), first)
    copy.deepcopy(env)
    env.close()
    assert not pygame.display.get_init()


def test_a_window_that_the_user_closes_stays_closed():
    env = mechgym.aec_env("delta-dust-duel", render_mode="human")
    env.reset(seed=0)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    for _ in range(2):
        env.step(env.battle.default_action())
    assert not pygame.display.get_init()


def test_record_video_films_a_battle(tmp_path):
    made = gymnasium.make("mechgym/delta-dust-duel-v0", render_mode="rgb_array", max_rounds=2)
    env, steps, done = gymnasium.wrappers.RecordVideo(made, str(tmp_path / "videos"), fps=4), 0, False
    env.reset(seed=0)
    height, width, _ = made.render().shape
    while not done:
        steps, done = steps + 1, any(env.step(made.unwrapped.battle.default_action())[2:4])
    env.close()
    with VideoFileClip(str(next((tmp_path / "videos").glob("*.mp4")))) as clip:
        assert (list(clip.size), round(clip.duration * 4)) == ([width, height], steps + 1)
