"""A replay as a moving picture."""

import io

from PIL import Image

from mechgym.envs.drawing.picture import draw_picture
from mechgym.viewer.reel import Reel

_MOST_FRAMES = 160
_WIDTH = 960
_MILLISECONDS, _LAST_MILLISECONDS = 700, 4000


def _frames(reel: Reel) -> list[int]:
    """Those in which a unit has moved, fired or been hurt, thinned evenly if they are many."""

    def looks(place: int) -> object:
        frame = reel.tables.frames[place]
        tokens = (reel.tables.tokens[at] for at in frame.tokens)
        return frame.shots, [(token.hex, token.facing, token.gauges, token.destroyed) for token in tokens]

    places = [moment.frames[0] for moment in reel.moments]
    changed = [
        place
        for before, place in zip([None, *places[:-1]], places[:-1], strict=False)
        if before is None or looks(before) != looks(place)
    ]
    step = max(len(changed) / _MOST_FRAMES, 1)
    return [*(changed[int(number * step)] for number in range(int(len(changed) / step))), places[-1]]


def gif_of(reel: Reel) -> bytes:
    images = []
    for place in _frames(reel):
        image = Image.fromarray(draw_picture(reel.scene_of(reel.tables.frames[place])))
        image.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
        images.append(image)
    # One palette for all keeps the map from flickering, and lets each frame be stored as its changes.
    samples = Image.new("RGB", (images[0].width, 3 * images[0].height))
    for row, image in enumerate((images[0], images[len(images) // 2], images[-1])):
        samples.paste(image, (0, row * image.height))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    durations = [_MILLISECONDS] * len(rest) + [_LAST_MILLISECONDS]
    first.save(picture := io.BytesIO(), "gif", save_all=True, append_images=rest, duration=durations, loop=0)
    return picture.getvalue()
