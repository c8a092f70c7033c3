"""Works out the band and the bootstrap refits in the background, while the view asks for them."""

from functools import partial

from ..model.analysis.uncertainty import uncertainties
from ..model.support.translation import tr
from ..model.training.problem import Problem
from .store import Store
from .worker import Job, Worker

PATIENCE = 0.004


class UncertaintyFinder:
    def __init__(self, store: Store) -> None:
        self.worker, self._store = Worker(store), store
        self._problems: list[Problem] = []
        self._switches = False, False
        store.shown.connect(self._follow)

    def _follow(self) -> None:
        store = self._store
        frame, view = store.frame, store.view
        switches = view.band, view.bootstrap
        problems = [side.problem for side in frame.sides] if frame and any(switches) else []
        is_same = (switches, len(problems)) == (self._switches, len(self._problems))
        if is_same and all(map(Problem.has_same_cost, problems, self._problems)):
            return
        self._switches, self._problems = switches, problems
        self.worker.cancel()
        if frame and problems:
            work, label = partial(uncertainties, frame, view), tr("Measuring the uncertainty…")
            self.worker.replace(Job(work, store.keep_uncertainties, store.report, label), PATIENCE)
        else:
            self.worker.replace(Job(tuple, store.keep_uncertainties, store.report))
