"""The formats that move."""

from collections.abc import Iterator
from dataclasses import replace

from PIL import Image

from ..model.support.errors import InputError
from ..model.support.translation import tr
from ..model.training.frame import Frame
from .figure import page_image, prepare_page
from .gif import gif
from .pictures import pillow_image
from .storyboard import frames_at, replay_note, story_of
from .subject import Subject

MAX_GIF_PIXELS = 3840 * 2160


def animated_gif(subject: Subject) -> bytes:
    _, picture, options, history, on_gui = subject
    if options.width * options.height > MAX_GIF_PIXELS:
        raise InputError(tr("A GIF can be at most 3840 × 2160 pixels."))
    run, steps = story_of(picture.frame, history)
    note = replay_note(run, picture.frame)

    def paint(frame: Frame) -> Image.Image:
        words = "" if frame is picture.frame else note
        page = prepare_page([replace(picture, frame=frame)], options, caption_text=words)
        return pillow_image(page_image(page, options, on_gui))

    def frames() -> Iterator[Frame]:
        yield from frames_at(run, steps)
        # A run that was edited on its way cannot be made again, but must end where it did.
        if note:
            yield picture.frame

    sampled = sorted({steps[len(steps) // 20], steps[len(steps) // 3], steps[-1]})
    samples = [paint(frame) for frame in (*frames_at(run, sampled), picture.frame)]
    return gif(map(paint, frames()), samples, picture.frame.settings.classes)
