"""The formats that move. Each frame is painted, encoded and let go before the next."""

from collections.abc import Iterator, Sequence

from PIL import Image

from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.support.tasks import in_turn, portion
from ..model.support.translation import tr
from .figure import page_image, prepare_page
from .gif import gif
from .pictures import pillow_image
from .shots import Shot, shots_of
from .storyboard import GIF_FRAMES
from .subject import Subject
from .variants import MOST_IN_A_SWEEP

MAX_PIXELS = 3840 * 2160
GIF_TURN_FRAMES, VIDEO_TURN_FRAMES = 80, 240
_PLANNED, _SAMPLED = 0.1, 0.15  # shares of the work, for the progress bar


def animated_gif(subject: Subject) -> Iterator[bytes]:
    shots = _shots(subject, GIF_FRAMES, GIF_TURN_FRAMES)
    places = sorted({len(shots) // 20, len(shots) // 3, 2 * len(shots) // 3, len(shots) - 1})
    with portion(_PLANNED, _SAMPLED):
        samples = [_painted(shots[place], subject) for place in in_turn(places)]
    return gif(_frames(shots, subject), samples, subject.picture.frame.settings.classes)


def video(subject: Subject) -> Iterator[bytes]:
    from .mp4 import mp4

    options = subject.options
    # H.264 keeps one colour for each square of four pixels.
    width, height = options.width // 2 * 2, options.height // 2 * 2
    subject = subject._replace(options=changed(options, width=width, height=height))
    shots = _shots(subject, MOST_IN_A_SWEEP, VIDEO_TURN_FRAMES)
    return mp4(_frames(shots, subject), (width, height))


def _shots(subject: Subject, most: int, in_a_turn: int) -> list[Shot]:
    options = subject.options
    most = in_a_turn if options.animate == "turn" else most
    if options.width * options.height > MAX_PIXELS:
        raise InputError(tr("An animation can be at most 3840 × 2160 pixels."))
    with portion(0, _PLANNED):
        return shots_of(subject.picture, options, subject.history, most)


def _frames(shots: Sequence[Shot], subject: Subject) -> Iterator[tuple[Image.Image, float]]:
    with portion(_SAMPLED, 1):
        for shot in in_turn(shots):
            yield _painted(shot, subject), shot.seconds


def _painted(shot: Shot, subject: Subject) -> Image.Image:
    options = subject.options
    # A sweep's value is the headline, unless there is a title already.
    is_headline = options.animate != "run" and not options.title
    title, words = (shot.words, "") if is_headline else ("", shot.words)
    page = prepare_page([shot.picture()], options, title, words)
    return pillow_image(page_image(page, options, subject.on_gui))
