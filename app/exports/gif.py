"""Painted frames to an animated GIF.

One palette without dithering holds still. Each frame is then written only where it can be seen
to differ from the one before, and is transparent elsewhere.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from ..model.support.arrays import Mask

Indices = NDArray[np.uint8]

SAMPLE_SIDE = 400
# Two dozen shades for each class look smooth; more only make the file larger.
COLOURS_PER_CLASS, MOST_COMMON_COLOURS, RARE_COLOURS = 24, 190, 64
UNSEEN = 5  # a change of so many levels, out of 255, does not show in the shading
EDGE_SHARE = 3  # nor, on an edge, does a third of its contrast
EXACT_SECONDS = 1  # a frame that stays so long is written exactly
_BATCH = 10_000
_STAYS_BEHIND_THE_NEXT, _TRAILER = 1, b";"


def gif(
    frames: Iterable[tuple[Image.Image, float]], samples: Sequence[Image.Image], classes: int
) -> Iterator[bytes]:
    """Each frame comes with its time in seconds. The palette is chosen from the `samples`."""
    palette = _Palette(samples, min(COLOURS_PER_CLASS * classes, MOST_COMMON_COLOURS))
    clear, shown = len(palette.colours), None
    for frame, seconds in frames:
        written = wanted = palette.indices(frame)
        if shown is None:
            yield from GifImagePlugin.getheader(palette.image(wanted), info={"loop": 0})[0]
            shown = wanted
        else:
            kept = palette.unchanged(shown, wanted) if seconds < EXACT_SECONDS else shown == wanted
            written, shown = np.where(kept, clear, wanted), np.where(kept, shown, wanted)
        yield b"".join(
            GifImagePlugin.getdata(
                palette.image(written),
                duration=round(seconds * 1000, -1),
                transparency=clear,
                disposal=_STAYS_BEHIND_THE_NEXT,
            )
        )
    yield _TRAILER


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
        self.colours = np.unique(np.reshape([*paper, *common, *rare], (-1, 3)), axis=0)
        self._nearest = np.full(2**24, -1, np.int16)
        self._apart = abs(self.colours[:, None] - self.colours).max(axis=2).astype(np.uint8)

    def indices(self, frame: Image.Image) -> Indices:
        codes = np.frombuffer(frame.tobytes("raw", "RGBX"), "<u4") & 0xFFFFFF
        unseen = np.unique(codes[self._nearest.take(codes) < 0])
        colours = self.colours.astype(np.float32)
        for start in range(0, len(unseen), _BATCH):
            batch = unseen[start : start + _BATCH]
            channels = (batch[:, None] >> (0, 8, 16) & 255).astype(np.float32)
            distances = (colours**2).sum(axis=1) - 2 * channels @ colours.T
            self._nearest[batch] = distances.argmin(axis=1)
        indices: Indices = self._nearest.take(codes).astype(np.uint8)
        return indices.reshape(frame.height, frame.width)

    def image(self, indices: Indices) -> Image.Image:
        image = Image.fromarray(indices)
        image.putpalette(self.colours.astype(np.uint8).tobytes() + bytes(3))
        return image

    def unchanged(self, shown: Indices, wanted: Indices) -> Mask:
        """Where the picture on show is so near the next that it can stay."""
        across = self._apart[wanted[:, 1:], wanted[:, :-1]]
        down = self._apart[wanted[1:], wanted[:-1]]
        edge = np.zeros_like(wanted)
        for part in (edge[:, 1:], edge[:, :-1]):
            np.maximum(part, across, out=part)
        for part in (edge[1:], edge[:-1]):
            np.maximum(part, down, out=part)
        near = self._apart[shown, wanted] <= UNSEEN + edge // EDGE_SHARE
        # A stretch of one colour is cheaper to write whole than with holes in it.
        starts = np.flatnonzero(np.append(True, np.diff(wanted.ravel()) != 0))
        whole = np.logical_and.reduceat(near.ravel(), starts)
        return whole.repeat(np.diff(starts, append=wanted.size)).reshape(wanted.shape)
