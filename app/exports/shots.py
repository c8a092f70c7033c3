"""The pictures of an animation: a run, a sweep through a setting, or a turn in three dimensions.

A shot is made when it is asked for, so no more than a few frames are ever held.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..model.analysis.describe import phrase
from ..model.support.declarations import changed
from ..model.support.errors import InputError
from ..model.support.tasks import in_turn, portion
from ..model.support.translation import tr
from ..model.training.comparison import HOW_IT_DESCENDS
from ..model.training.frame import Frame
from ..model.training.problem import Solution
from ..model.training.race import Race
from ..model.training.scene import Scene
from ..plots.board import kinds_on
from ..plots.picture import Picture
from .options import FigureOptions
from .storyboard import UNSTARTED_RUN_STEPS, paced_steps, replay_note, story_of
from .variants import MOST_IN_A_SWEEP, variants

FrameMaker = Callable[[], Frame]

RUN_SECONDS, SWEEP_SECONDS, TURN_SECONDS = 5, 9, 8
LONGEST_STEP, LONGEST_VALUE, LAST_SECONDS = 0.14, 1.0, 1.8
OPENING_SECONDS = (0.5, 0.3, 0.24, 0.19, 0.15, 0.12)  # the boundary moves furthest at first


class Shot(NamedTuple):
    picture: Callable[[], Picture]
    seconds: float
    words: str = ""


def on_board(picture: Picture, options: FigureOptions) -> Picture:
    return replace(picture, view=changed(picture.view, board=options.content or picture.view.board))


def shots_of(
    picture: Picture, options: FigureOptions, history: Race | None, most: int
) -> list[Shot]:
    picture = on_board(picture, options)
    if options.animate == "turn":
        return _turn(picture, most)
    if options.animate == "run":
        with portion(0, 0.5):
            run, first, last = story_of(picture.frame, history)
        with portion(0.5, 1):
            return run_shots(picture, run, paced_steps(first, last, most))
    return _sweep(picture, options, most)


def run_shots(picture: Picture, run: Race, steps: Sequence[int]) -> list[Shot]:
    frames = frames_of(picture, run, steps)
    note = replay_note(run, picture.frame)
    words = [note] * len(frames)
    # A run that was edited on its way cannot be made again, but must end where it did.
    if note:
        frames, words = [*frames, lambda: picture.frame], [*words, ""]
    elif picture.frame.solved and steps[-1] != picture.frame.step:
        words = [tr("The model was solved directly. This descent was run for the picture.")] * len(
            frames
        )
    each = min(RUN_SECONDS / len(frames), LONGEST_STEP)
    times = [*(max(opening, each) for opening in OPENING_SECONDS), *[each] * len(frames)]
    times[len(frames) - 1 :] = [LAST_SECONDS]
    show = steadied(picture, frames)
    return [Shot(partial(show, f), *rest) for f, *rest in zip(frames, times, words, strict=True)]  # type: ignore[arg-type]


def frames_of(picture: Picture, run: Race, steps: Sequence[int]) -> list[FrameMaker]:
    def frame_at(step: int) -> Frame:
        run.seek(step)
        return run.frame()

    if _shows_optimum(picture):  # found once, and not for every picture
        sides = frame_at(steps[-1]).with_optimum().sides
        run.learn([Solution(side.problem, side.optimum) for side in sides if side.optimum])
    return [partial(frame_at, step) for step in steps]


def steadied(
    picture: Picture, frames: Sequence[FrameMaker], endings: Sequence[FrameMaker] = ()
) -> Callable[[FrameMaker], Picture]:
    """Gives pictures whose axes have room for all of `frames`. Each of `endings` ends a run."""
    peers = _furthest(side for make in in_turn(frames) for side in make().sides)
    if _shows_optimum(picture):
        peers = [peer.with_optimum() for peer in peers]
    curves = tuple(side.timeline.curve for make in endings for side in make().sides)
    steady = replace(picture, peers=tuple(peers), peer_curves=curves)
    return lambda make: replace(steady, frame=make())


def _furthest(frames: Iterable[Frame]) -> list[Frame]:
    """Those with the largest weight, the lowest score, the highest, and the widest gap."""
    best: dict[int, tuple[float, Frame]] = {}
    for frame in frames:
        if frame.problem.trainable and not _has_run_away(frame):
            z = frame.z
            sizes = abs(frame.weights).max(), -z.min(), z.max(), np.ptp(z, axis=0).max()
            for kind, size in enumerate(sizes):
                if kind not in best or size > best[kind][0]:
                    best[kind] = size, frame
    return list(dict.fromkeys(frame for _, frame in best.values()))


def _has_run_away(frame: Frame) -> bool:
    """A step on the way to overflow would flatten every other picture."""
    return frame.diverged or not frame.loss < 100 * max(frame.timeline.curve.train[0], 1)


def _shows_optimum(picture: Picture) -> bool:
    return any(kind.shows_optimum for kind in kinds_on(picture.view.board))


def _sweep(picture: Picture, options: FigureOptions, most: int) -> list[Shot]:
    setting, now = options.animate, picture.frame
    most = MOST_IN_A_SWEEP if options.values else most
    experiments = variants(now.experiment, setting, options.values, most)

    def frame_of(scene: Scene) -> Frame:
        return scene.run(now.problem).frame()

    frames: list[FrameMaker] = []
    with portion(0, 0.8):
        for experiment in in_turn(experiments):
            run = Race.start(experiment, now.problem)
            if setting in HOW_IT_DESCENDS:  # solved, they would all be the same
                run.advance((not now.solved and now.step) or UNSTARTED_RUN_STEPS)
            else:
                run.solve()
            frames.append(partial(frame_of, Scene(experiment).at(run.frame())))
    with portion(0.8, 1):
        show = steadied(picture, frames, frames)
    times = [min(SWEEP_SECONDS / len(frames), LONGEST_VALUE)] * (len(frames) - 1) + [LAST_SECONDS]
    return [
        Shot(partial(show, frame), seconds, phrase(experiment.settings, setting))
        for frame, seconds, experiment in zip(frames, times, experiments, strict=True)
    ]


def check_can_turn(picture: Picture, *, is_page: bool = False) -> None:
    if is_page:
        raise InputError(tr("A web page cannot turn a view. A video or a GIF can."))
    if not any(name.endswith("-3d") for name in picture.view.board):
        raise InputError(tr("Only a 3D view can turn."))


def _turn(picture: Picture, most: int) -> list[Shot]:
    """Once round, so that it loops without a jump."""
    check_can_turn(picture)
    if _shows_optimum(picture):
        picture = replace(picture, frame=picture.frame.with_optimum())

    def turned(degrees: float) -> Picture:
        azimuth = (picture.view.azimuth + degrees + 180) % 360 - 180
        return replace(picture, view=changed(picture.view, azimuth=azimuth))

    seconds = min(TURN_SECONDS / most, LONGEST_STEP)
    return [Shot(partial(turned, 360 * k / most), seconds) for k in range(most)]
