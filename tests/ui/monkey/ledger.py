"""What was made by hand, and so must be somewhere on disk after a quit."""

from logitlab.files.document import open_document
from logitlab.state import deck, labelling
from logitlab.state.store import Store


def points_of(experiment):
    return set(map(tuple, experiment.data.x.tolist()))


def contents(document):
    """Its points, which are tuples, and its annotations."""
    scenes = document.scenes()
    return set().union(*(points_of(s.experiment) | set(s.view.annotations) for s in scenes))


class Ledger:
    """The points and annotations that were placed, less those that were deleted or undone."""

    def __init__(self, patch):
        self.owed, self._patch = set(), patch
        self._watch(Store, "edit", lambda store: points_of(store.experiment), self._is_by_hand)
        self._watch(labelling, "_keep", lambda store: set(store.view.annotations), lambda _: True)
        for owner, name in ((Store, "_restore"), (deck, "delete"), (deck, "recapture")):
            self._watch(owner, name, lambda store: contents(store.document), lambda _: False)

    def check(self, folder):
        lost = self.owed.difference(*map(contents, map(open_document, folder.rglob("*.logitlab"))))
        points = sum(isinstance(each, tuple) for each in lost)
        assert not lost, f"{points} points and {len(lost) - points} annotations were lost"

    @staticmethod
    def _is_by_hand(store):
        return not store.experiment.recipe

    def _watch(self, owner, name, held, adds):
        change = getattr(owner, name)

        def watched(store, *arguments):
            before = held(store)
            result = change(store, *arguments)
            after = held(store)
            self.owed -= before - after
            self.owed |= after - before if adds(store) else set()
            return result

        self._patch.setattr(owner, name, watched)
