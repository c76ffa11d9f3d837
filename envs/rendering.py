"""The render modes that every environment has."""

from typing import TYPE_CHECKING, Any

from mechgym.core.battle import Battle
from mechgym.core.errors import one_of

if TYPE_CHECKING:
    from mechgym.envs.window import Window

RENDER_MODES = ["human", "ansi", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}


def checked_mode(render_mode: str | None) -> str | None:
    return None if render_mode is None else one_of("render_mode", render_mode, RENDER_MODES)


def window_for(render_mode: str | None) -> "Window | None":
    if checked_mode(render_mode) != "human":
        return None
    from mechgym.envs.window import Window

    return Window(METADATA["render_fps"])


def render(battle: Battle, render_mode: str | None) -> Any:
    # Imported here, so that training never pays for loading the drawing code.
    if render_mode == "ansi":
        from mechgym.envs.drawing.text import draw_text

        return draw_text(battle.scene())
    if render_mode == "rgb_array":
        from mechgym.envs.drawing.picture import draw_picture

        return draw_picture(battle.scene())
    return None
