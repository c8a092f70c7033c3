"""Painted frames to an animated GIF. One palette without dithering is small and holds still."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import chain, islice, repeat

import numpy as np
from PIL import Image

FRAME_MS, LAST_MS = 90, 1800
OPENING_MS = (500, 300, 240, 190, 150, 120)  # the boundary moves furthest in the first steps
SAMPLE_SIDE = 400
# A few dozen shades for each class look smooth; more only make the file larger.
COLOURS_PER_CLASS, MOST_COMMON_COLOURS, RARE_COLOURS = 36, 190, 64
_BATCH = 10_000


def gif(frames: Iterable[Image.Image], samples: Sequence[Image.Image], classes: int) -> bytes:
    palette = _Palette(samples, min(COLOURS_PER_CLASS * classes, MOST_COMMON_COLOURS))
    first, *rest = map(palette.applied, frames)
    durations = [*islice(chain(OPENING_MS, repeat(FRAME_MS)), len(rest)), LAST_MS]
    buffer = BytesIO()
    first.save(
        buffer, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False
    )
    return buffer.getvalue()


class _Palette:
    """Pillow's own matching drops two bits a channel, which bands the shading and greys white."""

    def __init__(self, samples: Sequence[Image.Image], shades: int) -> None:
        side = (SAMPLE_SIDE, SAMPLE_SIDE)
        small = [np.asarray(sample.resize(side, Image.Resampling.NEAREST)) for sample in samples]
        sheet = Image.fromarray(np.vstack(small))
        # Median cut serves the wide gradients, and coverage the thin lines and small markers.
        common = sheet.quantize(shades, Image.Quantize.MEDIANCUT).getpalette() or []
        rare = sheet.quantize(RARE_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette() or []
        paper = small[0][0, 0].tolist()
        self._colours = np.unique(np.reshape([*paper, *common, *rare], (-1, 3)), axis=0)
        self._nearest = np.full(2**24, -1, np.int16)

    def applied(self, frame: Image.Image) -> Image.Image:
        codes = np.frombuffer(frame.tobytes("raw", "RGBX"), "<u4") & 0xFFFFFF
        unseen = np.unique(codes[self._nearest.take(codes) < 0])
        colours = self._colours.astype(np.float32)
        for start in range(0, len(unseen), _BATCH):
            batch = unseen[start : start + _BATCH]
            channels = (batch[:, None] >> (0, 8, 16) & 255).astype(np.float32)
            distances = (colours**2).sum(axis=1) - 2 * channels @ colours.T
            self._nearest[batch] = distances.argmin(axis=1)
        indices = self._nearest.take(codes).astype(np.uint8)
        image = Image.frombytes("P", frame.size, indices.tobytes())
        image.putpalette(self._colours.astype(np.uint8).tobytes())
        return image
