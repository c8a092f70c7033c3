"""The key to everything that the canvas shows."""

from collections.abc import Iterator

from ...model.analysis.describe import class_name
from ...model.analysis.prediction import case_phrases
from ...model.geometry.projection import Projection
from ...model.support.numbers import percent
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ..drawing.legend import Entry
from ..drawing.markers import class_marker
from ..drawing.points import batch_marker, mistake_marker, unsure_marker
from ..drawing.sketch import DASHED
from ..picture import Picture
from ..run_styles import boundary_ink, styled_pins
from ..theme import Theme, mixed
from .uncertainty import uncertainty_entries


def pin_entries(picture: Picture, theme: Theme) -> list[Entry]:
    styled = styled_pins(picture, theme)
    return [Entry(picture.pin_label(pin), line=ink, dashes=dashes) for pin, ink, dashes in styled]


def class_entries(frame: Frame, theme: Theme) -> list[Entry]:
    classes, entries = frame.problem.classes, []
    for label in range(frame.settings.classes):
        name = class_name(frame.experiment.data, label)
        if len(classes) == 2 and label == classes[1]:
            name = tr("{name} (positive)", name=name)
        entries.append(Entry(name, class_marker(theme, label, 11), label=label))
    return entries


def canvas_entries(picture: Picture, projection: Projection, theme: Theme) -> list[Entry]:
    frame, view = picture.frame, picture.view
    entries = class_entries(frame, theme)
    if theme.hatched and view.shading:
        entries = [entry._replace(hatched=True) for entry in entries]

    entries += _mark_entries(picture, theme)
    if frame.problem.members > 1:
        members = tr("{count} models; θ and J are their means", count=frame.problem.members)
        entries.append(Entry(members, line=mixed(theme.paper, theme.accent, 0.45)))
    if picture.reference:
        checked = "scikit-learn"
        if picture.label:
            checked = tr("{what} for {settings}", what=checked, settings=picture.label)
        entries.append(Entry(checked, line=theme.test, dashes=DASHED))
    if picture.label and not picture.is_apart:
        entries.append(Entry(picture.label, line=boundary_ink(picture, theme)))
    entries += pin_entries(picture, theme)
    entries += uncertainty_entries(picture, projection, theme)
    data = frame.experiment.data
    if data.edited and data.origin != "drawn":
        entries.append(Entry(tr("The rows have been edited.")))
    if view.contours and frame.problem.loss.gives_probabilities:
        entries.append(Entry(_contours_text(picture), line=theme.muted))
    if view.pull:
        entries.append(Entry(tr("Size shows each point's share of the gradient.")))
    if projection.is_slice(frame):
        entries.append(Entry(slice_text(picture, projection)))
    return entries


def _mark_entries(picture: Picture, theme: Theme) -> Iterator[Entry]:
    frame, view, settings = picture.frame, picture.view, picture.frame.settings
    rare = min(frame.problem.classes, key=lambda k: frame.design.counts[k], default=0)
    if view.mistakes:
        yield Entry(tr("misclassified"), mistake_marker(theme, 7))
    if settings.test_fraction:
        yield Entry(tr("test point"), class_marker(theme, 0, 11, "test"))
    if settings.balance in ("undersample", "easy-ensemble"):
        yield Entry(tr("left out"), class_marker(theme, 0, 11, "dropped"))
    if settings.balance == "oversample":
        yield Entry(tr("repeated"), class_marker(theme, rare, 13))
    if settings.balance == "smote":
        yield Entry(tr("synthetic"), class_marker(theme, rare, 12, "synthetic"))
    if settings.optimizer == "sgd":
        yield Entry(tr("next batch"), batch_marker(theme, 4))
    if view.ring_unsure and frame.problem.loss.gives_probabilities:
        level = percent(view.confidence).replace(".0", "")
        unsure = tr("under {level} sure", level=level)
        if frame.design.has_test:
            unsure = tr("test point under {level} sure", level=level)
        yield Entry(unsure, unsure_marker(theme, 5.5))


def _contours_text(picture: Picture) -> str:
    data, classes = picture.frame.experiment.data, picture.frame.problem.classes
    if len(classes) == 2:
        return f"P({class_name(data, classes[1])})"
    return tr("probability of the likeliest class")


def slice_text(picture: Picture, projection: Projection) -> str:
    data = picture.frame.experiment.data
    held = ", ".join(f"{name} = {value}" for name, value in case_phrases(data, projection.held))
    if not held:
        return tr("A slice: the other columns are at their means.")
    if len(projection.held) == len(data.columns) - 2:
        return tr("A slice at {values}.", values=held)
    return tr("A slice at {values}; the other columns are at their means.", values=held)
