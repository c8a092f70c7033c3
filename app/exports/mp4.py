"""Painted frames to H.264, in the form that PowerPoint, Keynote and browsers all play."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import av
from av.video.reformatter import ColorRange, Colorspace
from PIL import Image

FRAME_RATE = 30
_X264 = {"crf": "17", "preset": "veryfast", "tune": "animation", "profile": "high"}
_BT709, _SRGB = 1, 13  # as H.273 numbers them
_CHUNK = 2**20


def mp4(frames: Iterable[tuple[Image.Image, float]], size: tuple[int, int]) -> Iterator[bytes]:
    """Each frame comes with its time in seconds. Both sides must be even."""
    # To put the index first, so that playing starts at once, FFmpeg reads its own file again.
    with TemporaryDirectory(prefix="logitlab-") as folder:
        path = Path(folder, "video.mp4")
        _encode(frames, size, path)
        with path.open("rb") as file:
            yield from iter(partial(file.read, _CHUNK), b"")


def _encode(frames: Iterable[tuple[Image.Image, float]], size: tuple[int, int], path: Path) -> None:
    with av.open(str(path), "w", options={"movflags": "+faststart"}) as file:
        stream = file.add_stream("libx264", FRAME_RATE, _X264)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        (codec.width, codec.height), codec.pix_fmt = size, "yuv420p"
        # Unless the file says how its colours are coded, each player guesses differently.
        codec.colorspace, codec.color_primaries, codec.color_trc = _BT709, _BT709, _SRGB
        codec.color_range = ColorRange.MPEG
        ticks = count()
        for image, seconds in frames:
            frame = av.VideoFrame.from_image(image).reformat(
                format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
            )
            # Slide programs want a constant rate, so a frame that stays is repeated.
            for frame.pts in islice(ticks, max(round(seconds * FRAME_RATE), 1)):
                file.mux(stream.encode(frame))
        file.mux(stream.encode())
