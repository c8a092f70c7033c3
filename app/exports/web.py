"""A page for the class: pictures drawn beforehand, and sliders that only switch between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ..model.analysis.describe import caption, phrase, step_name
from ..model.support.tasks import in_turn, portion
from ..model.training.race import Race
from ..model.training.scene import Scene
from ..plots.picture import Picture
from .shots import check_can_turn, frames_of, on_board, run_shots, steadied
from .storyboard import paced_steps, run_as_far, story_of
from .subject import Subject
from .tiles import places_of, tiles_of
from .variants import MOST_ON_A_SLIDER, variants
from .web_file import Moment, Sheet, Track, WebFile

# Bytes of pictures, which grow by a third as text. They decide how many steps a slider has.
ONE_RUN_BYTES, MANY_RUNS_BYTES = 1_800_000, 7_000_000
FEWEST_STEPS, MOST_STEPS = 8, 60
_PLANNED = 0.1  # a share of the work, for the progress bar

Stills = list[tuple[Callable[[], Picture], str]]  # each with a remark


def page(subject: Subject) -> bytes:
    options, writer = subject.options, _Writer(subject)
    if options.animate == "turn":
        check_can_turn(subject.picture, is_page=True)
    if options.deck:
        scenes = subject.document.deck or (subject.document.current,)
        share = min(MANY_RUNS_BYTES / max(sum(map(_moves, scenes)), 1), ONE_RUN_BYTES)
        sheets = [writer.of_scene(scene, share) for scene in in_turn(scenes)]
    else:
        scene, picture = subject.document.current, on_board(subject.picture, options)
        if options.animate == "run":
            sheet = writer.of_run(picture, subject.history, ONE_RUN_BYTES)
        else:
            sheet = writer.of_values(picture)
        sheets = [sheet._replace(title=options.title or scene.title, caption=scene.caption)]
    return writer.file.html(sheets, options.title or sheets[0].title, options.theme)


def _moves(scene: Scene) -> bool:
    """A solved scene of a deck is about its optimum, and needs only the one picture."""
    progress = scene.as_opened().progress
    return not (progress and progress.solved)


class _Writer:
    def __init__(self, subject: Subject) -> None:
        self._options, self._on_gui = subject.options, subject.on_gui
        self.file = WebFile()

    def of_scene(self, scene: Scene, room: float) -> Sheet:
        picture = on_board(Picture.of(scene, scene.run().frame()), self._options)
        if _moves(scene):
            sheet = self.of_run(picture, None, room)
        else:
            sheet = self._sheet(picture, {"": [(lambda: picture, "")]})
        step = sheet.step if scene.as_opened().progress else 0
        return sheet._replace(title=scene.title, caption=scene.caption, step=step)

    def of_run(self, picture: Picture, history: Race | None, room: float) -> Sheet:
        with portion(0, _PLANNED / 2):
            run, first, last = story_of(picture.frame, history)
        with portion(_PLANNED / 2, _PLANNED):
            run.seek(last)
            count = self._steps_in(room, replace(picture, frame=run.frame()))
            shots = run_shots(picture, run, paced_steps(first, last, count))
        sheet = self._sheet(picture, {"": [(shot.picture, shot.words) for shot in shots]})
        return sheet if picture.frame.step else sheet._replace(step=0)

    def of_values(self, picture: Picture) -> Sheet:
        setting, now = self._options.animate, picture.frame
        experiments = variants(now.experiment, setting, self._options.values, MOST_ON_A_SLIDER)
        with portion(0, _PLANNED / 2):
            runs = [Race.start(experiment, now.problem) for experiment in experiments]
            run_as_far(runs, now)
        with portion(_PLANNED / 2, _PLANNED):
            picture = replace(picture, frame=runs[0].frame())
            room = min(MANY_RUNS_BYTES / len(runs), ONE_RUN_BYTES)
            steps = paced_steps(0, runs[0].last, self._steps_in(room, picture))
            grid = [frames_of(picture, run, steps) for run in runs]
            every = [frame for frames in grid for frame in frames]
            show = steadied(picture, every, [frames[-1] for frames in grid])
        tracks: dict[str, Stills] = {
            phrase(each.settings, setting): [(partial(show, frame), "") for frame in frames]
            for each, frames in zip(experiments, grid, strict=True)
        }
        sheet, own = self._sheet(picture, tracks), phrase(now.settings, setting)
        return sheet._replace(value=list(tracks).index(own) if own in tracks else 0)

    def _steps_in(self, room: float, last: Picture) -> int:
        tiles = tiles_of(last, self._options, self._on_gui)
        size = sum(len(each) for tile in tiles for each in {tile.picture, tile.on_a_phone})
        return min(max(int(room / size), FEWEST_STEPS), MOST_STEPS)

    def _sheet(self, picture: Picture, stills: dict[str, Stills]) -> Sheet:
        with portion(_PLANNED, 1):
            tracks = [Track(name, self._moments(stills[name])) for name in in_turn(list(stills))]
        return Sheet(*places_of(picture), tracks, step=len(tracks[0].moments) - 1)

    def _moments(self, stills: Sequence[tuple[Callable[[], Picture], str]]) -> list[Moment]:
        moments = []
        for make, remark in in_turn(stills):
            picture = make()
            tiles = [
                self.file.kept(tile) for tile in tiles_of(picture, self._options, self._on_gui)
            ]
            settings = caption(picture.frame) if self._options.caption else ""
            moments.append(Moment(step_name(picture.frame), settings, remark, tiles))
        return moments
