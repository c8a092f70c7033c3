"""The steps so far, and a playhead that can be moved among them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from copy import copy, deepcopy
from functools import partial
from math import inf, isclose
from time import perf_counter

import numpy as np

from ..classifier import Classifier
from ..objective import Evaluation
from ..optimisers import OPTIMISERS, State
from ..solve.solver import Optimum, go_on
from ..support.arrays import Floats
from ..support.limits import MAX_REPLAYED_STEPS
from ..support.tasks import check_in
from .experiment import Experiment
from .frame import Frame, Timeline
from .loss_log import NO_CURVE, Curve, LossLog
from .problem import Problem, Solution, optimum_among
from .segments import MILESTONES, Checkpoint, Segment, within_budget
from .transfer import carried, starting_weights

DIVERGED_GROWTH, DIVERGED_LOSS = 1e12, 1e300
# Play stops once every slope is under the first, and J is within the second of its least.
SMALL_SLOPE, SMALL_FALL = 1e-4, 1e-4
RECENT_STEPS = 30
TRAIL_LENGTH = 5


class Run:
    """A method does all that can fail or be cancelled before it changes anything."""

    problem: Problem  # at the playhead
    step: int  # the playhead
    last: int
    _segment: Segment
    _state: State
    _now: Evaluation
    _ceiling: float
    _edits: tuple[int, ...]
    _diverged: bool
    _stalled: bool
    _lowest: Optimum | None  # where the solver got to, once the slope was small

    def __init__(
        self,
        problem: Problem,
        state: State | None = None,
        step: int = 0,
        earlier: Curve = NO_CURVE,
        *,
        solved: bool = False,
        diverged: bool = False,
        path: Sequence[Checkpoint] = (),
    ) -> None:
        """Start from the experiment's starting weights, or resume from a saved `state`.

        The `path` that led there since the last edit can then be replayed.
        """
        self._log, self._resumed_at = LossLog(step, earlier), step
        self._segments: list[Segment] = []
        self.solutions: Sequence[Solution] = ()  # the latest known, which save solving again
        self._begin(problem, state or State(starting_weights(problem)), step, solved)
        self._diverged = self._diverged or diverged
        if path and solved:
            descent = Segment(problem.experiment, *path[-1], solved=False)
            descent.resume_from(path[:-1])
            descent.close(self._segment)
            self._segments, self._edits = [descent, self._segment], (step,)
        elif path:
            self._segment.resume_from(path)

    @property
    def earliest(self) -> int:
        forgotten = self._log.first if self._log.first > self._resumed_at else 0
        return max(forgotten, self._segments[0].first)

    @property
    def finished(self) -> bool:
        """Whether playing on would change nothing."""
        if self.step < self.last:
            return False
        if not self.problem.trainable or self._diverged or self._stalled:
            return True
        return self._at_lowest()

    @property
    def converged(self) -> bool:
        """Whether J is known to be near the optimum's."""
        return self._at_lowest() and self._lowest is not None and self._lowest.converged

    @property
    def knows_optimum(self) -> bool:
        return optimum_among(self.solutions, self.problem) is not None

    @property
    def can_go_on(self) -> bool:
        return self.step < self.last or (self.problem.trainable and not self._diverged)

    def advance(self, steps: int, *, until_finished: bool = False, seconds: float = inf) -> None:
        """Take `steps` steps, replaying those that were taken before."""
        deadline = perf_counter() + seconds
        with np.errstate(over="ignore", invalid="ignore"):
            for taken in range(steps):
                if (until_finished and self.finished) or (taken and perf_counter() > deadline):
                    return
                check_in()
                if self.step < self.last:
                    self.seek(self.step + 1)
                elif self.can_go_on:
                    self._take_new_step()
                else:
                    return

    def keep_pace(self) -> None:
        """Take one step or, having diverged, let one go by, so as to stay level with a rival."""
        step = self.step
        self.advance(1)
        if self.step == step:
            self._segment.stuck_at = min(self._segment.stuck_at, step)
            self.last = self.step = step + 1
            self._log.record(self.step, self._now.loss, self.problem.test_loss(self._state.theta))

    def seek(self, step: int) -> None:
        step = min(max(step, self.earliest), self.last)
        segment = self._segments[bisect_right(self._segments, step, key=lambda s: s.first) - 1]
        problem = self.problem
        if segment.experiment is not problem.experiment:
            problem = Problem(segment.experiment, problem)
        at, state = segment.latest(step)
        with np.errstate(over="ignore", invalid="ignore"):
            if segment is self._segment and at <= self.step <= step:
                at, state, now = self.step, self._state, self._now
            else:
                now = _evaluate(problem, state.theta)
            for _ in range(int(min(step, segment.stuck_at)) - at):
                state, now = _next(problem, state, now)
        if segment is not self._segment:
            self._trail: dict[int, Classifier] = {}
            self._lowest = None
        self.problem, self._segment = problem, segment
        self.step, self._state, self._now = step, state, now

    def edit(self, experiment: Experiment, *, solving: bool = False) -> None:
        """Go on from the playhead with another experiment. Later steps are dropped."""
        self.planned_edit(Problem(experiment, self.problem), solving=solving)()

    def planned_edit(self, after: Problem, *, solving: bool) -> Callable[[], None]:
        """Does the slow part of an edit, and gives the call that makes it."""
        before, state = self.problem, self._state
        theta = carried(before, state.theta, after)
        if solving and after.trainable:
            return partial(self._jump, after, self._optimum_of(after, theta))
        unchanged = np.array_equal(theta, state.theta) and after.has_same_cost(before)
        if not unchanged or before.settings.optimizer != after.settings.optimizer:
            state = State(theta)
        return partial(self._begin, after, state, self.step)

    def rename(self, latest: Experiment) -> None:
        """Give every step the names of `latest`, which is the last step's experiment renamed."""
        renamed = {self._segments[-1].experiment: latest}
        for segment in self._segments:
            before = segment.experiment
            segment.experiment = renamed.setdefault(before, before.named(latest.data.names))
        self.problem = Problem(self._segment.experiment, self.problem)

    def solve(self) -> None:
        """Jump to the optimum, as one step."""
        self.planned_solve()()

    def planned_solve(self) -> Callable[[], None]:
        at_optimum = self._segment.solved and self.step == self._segment.first
        if at_optimum or not self.problem.trainable:
            return lambda: None
        return partial(self._jump, self.problem, self._optimum_of(self.problem))

    def recall(self) -> None:
        """Take again the steps before a reopened scene, if no edit came among them."""
        resumed = self._segments[0]
        curve = self._log.outline().before(resumed.first)
        if resumed.first != self._log.first or not len(curve.steps):
            return
        if resumed.first > MAX_REPLAYED_STEPS:
            return
        past = Run(Problem(resumed.experiment, self.problem))
        for step, loss in zip(curve.steps.tolist(), curve.train.tolist(), strict=True):
            past.advance(step - past.step)
            if past.step != step or not isclose(past._now.loss, loss, rel_tol=1e-6):
                return
        past.advance(resumed.first - 1 - past.step)
        if past.step == resumed.first - 1:
            past._log.extend(self._log)
            past._segment.close(resumed)
            self._log, self._segments = past._log, [past._segment, *self._segments]
            self._resumed_at = 0

    def copy(self) -> "Run":
        """A run with the same past, which can be replayed while this one goes on."""
        twin = copy(self)
        twin._segments = [segment.copy() for segment in self._segments]
        twin._segment = twin._segments[self._segments.index(self._segment)]
        twin._log = deepcopy(self._log)
        return twin

    def frame(self) -> Frame:
        segment, at_end = self._segment, self.step == self.last
        return Frame(
            self.problem,
            self.step,
            self._state,
            self._now,
            solved=segment.solved and self.step == segment.first,
            diverged=(self._diverged and at_end) or self.step > segment.stuck_at,
            has_waited=self.step > segment.stuck_at,
            converged=self.converged,
            finished=self.finished,
            check_due=self._lowest is None and self._steepness() < 3 * SMALL_SLOPE,
            timeline=Timeline(self.earliest, self.last, self._edits, self._log.outline()),
            recent=self._log.between(max(segment.first, self.step - RECENT_STEPS), self.step),
            path=self._path(),
            trail=self._current_trail(),
            optimum=optimum_among(self.solutions, self.problem),
        )

    def _steepness(self) -> float:
        if not self.problem.trainable:
            return inf
        return self.problem.cost.steepness(self._state.theta, self._now.gradient)

    def _at_lowest(self) -> bool:
        """A small slope may be a plateau, so the solver is asked, once, how low J can go."""
        if not self._steepness() < SMALL_SLOPE:
            return False
        if self._lowest is None:
            self._lowest = go_on(self.problem.cost, self._state.theta)
        return self._now.loss - self._lowest.loss < SMALL_FALL

    def _optimum_of(self, problem: Problem, near: Floats | None = None) -> Optimum:
        return optimum_among(self.solutions, problem) or problem.solve(near)

    def _jump(self, problem: Problem, optimum: Optimum) -> None:
        self._begin(problem, State(optimum.theta), self.step + 1, solved=True)
        self._lowest, self.solutions = optimum, [Solution(problem, optimum)]

    def _path(self) -> list[Checkpoint]:
        """Solve is no edit, so the path to it is that of the descent before."""
        segment = self._segment
        if segment.solved and self.step == segment.first and segment is not self._segments[0]:
            before = self._segments[self._segments.index(segment) - 1]
            segment = before if before.experiment is segment.experiment else segment
        return segment.up_to(self.step - 1)

    def _take_new_step(self) -> None:
        state, now = _next(self.problem, self._state, self._now)
        if not now.loss < self._ceiling:
            self._diverged = True
            return
        test_loss = self.problem.test_loss(state.theta)
        stalled = (
            now.loss == self._now.loss
            and self.problem.settings.optimizer in ("newton", "lbfgs")
            and np.array_equal(state.theta, self._state.theta)
        )
        self._state, self._now, self._stalled = state, now, stalled
        self.last = self.step = self.step + 1
        self._log.record(self.step, now.loss, test_loss)
        self._segment.offer(self.step, state)

    def _begin(self, problem: Problem, state: State, step: int, solved: bool = False) -> None:
        with np.errstate(over="ignore", invalid="ignore"):
            now = _evaluate(problem, state.theta)
            test_loss = problem.test_loss(state.theta) if problem.trainable else np.nan
        kept = self._segments[: bisect_left(self._segments, step, key=lambda s: s.first)]
        self._segment = Segment(problem.experiment, step, state, solved)
        if kept:
            kept[-1].close(self._segment)
        self._segments = within_budget([*kept, self._segment])
        self._edits = tuple(segment.first for segment in self._segments[1:])
        self.problem, self._state, self._now = problem, state, now
        self.step = self.last = step
        self._ceiling = min(DIVERGED_GROWTH * max(now.loss, 1), DIVERGED_LOSS)
        self._diverged, self._stalled, self._trail = False, False, {}
        self._lowest = None
        if step < self._log.first:
            self._log, self._resumed_at = LossLog(step, self._log.outline()), step
        self._log.record(step, now.loss, test_loss)

    def _current_trail(self) -> tuple[Classifier, ...]:
        """The same objects from frame to frame, so that each is traced only once."""
        problem, first = self.problem, self._segment.first
        passed = MILESTONES[: bisect_left(MILESTONES, self.step - first)]
        steps = [first + milestone for milestone in passed[-TRAIL_LENGTH:]]
        self._trail = {
            step: self._trail.get(step)
            or problem.classifier(problem.mean_weights(self._segment.latest(step).state.theta))
            for step in steps
        }
        return tuple(self._trail.values())


def _evaluate(problem: Problem, theta: Floats) -> Evaluation:
    if not problem.trainable:
        return Evaluation(np.nan, np.zeros_like(theta))
    return problem.cost.evaluate(theta)


def _next(problem: Problem, state: State, now: Evaluation) -> tuple[State, Evaluation]:
    step = OPTIMISERS[problem.settings.optimizer]
    state = step(problem.cost, problem.settings, state, now.gradient)
    return state, problem.cost.evaluate(state.theta)
