"""The window of `render_mode="human"`."""

import os
from typing import Any

from mechgym.core.errors import needs_extra
from mechgym.core.scene import Scene
from mechgym.envs.drawing.picture import draw_picture


def _pygame() -> Any:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with needs_extra("play", 'render_mode="human"'):
        import pygame
    return pygame


class Window:
    """It opens with its first scene. Once the user has closed it, it shows no more, and holds nothing up."""

    def __init__(self, frames_a_second: int) -> None:
        _pygame()
        self._rate, self._is_dismissed = frames_a_second, False
        self._clock: Any = None

    def show(self, scene: Scene) -> None:
        if self._is_dismissed:
            return
        pygame, picture = _pygame(), draw_picture(scene)
        size = picture.shape[1::-1]
        if self._clock is None or not pygame.display.get_init():
            pygame.display.init()
            pygame.display.set_mode(size, pygame.RESIZABLE)
            pygame.display.set_caption("mechgym")
            self._clock = pygame.time.Clock()
        screen, surface = pygame.display.get_surface(), pygame.image.frombuffer(picture.tobytes(), size, "RGB")
        place = surface.get_rect().fit(screen.get_rect())
        screen.fill("black")
        screen.blit(pygame.transform.smoothscale(surface, place.size), place)
        pygame.display.flip()
        self._clock.tick(self._rate)
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self._is_dismissed = True
            self.close()

    def close(self) -> None:
        if self._clock is not None:
            _pygame().display.quit()
            self._clock = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Window, (self._rate,)
