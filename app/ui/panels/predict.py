"""Type a case and read its prediction. The canvas's slice passes through the case."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...files.tables.cases import chosen_columns
from ...files.tables.held import with_value
from ...model.analysis.describe import class_name
from ...model.analysis.prediction import case_scores, level_in
from ...model.data.category import Category
from ...model.data.glossary import translated
from ...model.geometry.projection import case_row
from ...model.support.errors import InputError
from ...model.support.numbers import four_places, short
from ...model.support.translation import tr
from ...model.training.frame import Frame
from ...plots.board import side_label
from ...state.session import Session
from ..widgets.controls import ChoiceBox, TextBox
from ..widgets.layouts import button, column, framed, label, row
from ..widgets.store_panel import StorePanel

PAGE = 40  # columns; a box for each of a thousand would be slow to make
BOX_WIDTH = 92


class PredictPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._verdict, self._chances = label(kind="strong", wrap=True), label(wrap=True)
        self._verdict.setObjectName("predicted")
        self._chances.setObjectName("chances")
        self._chances.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._pages = ChoiceBox(
            tr("Columns"), tr("Which columns are listed."), lambda _: self.sync()
        )
        self._fields, self._form = column(), QWidget()
        self._listed: list[tuple[str, int | Category]] = []
        self._boxes: list[QWidget] = []
        note = tr("An empty box stands for its column's mean. The slice passes through this case.")
        tip = tr("Put every column back at its mean.")
        clear = button(tr("Clear"), tip, lambda: self.store.look(case=()))
        clear.setObjectName("clear-case")
        for text in (self._verdict, self._chances):
            _let_shrink(text)
        self.setLayout(
            column(
                self._verdict,
                self._chances,
                self._pages,
                self._fields,
                label(note, "note", wrap=True),
                self.only_if(lambda: self.store.view.case, clear),
            )
        )
        self.keep(self._show_case)
        self.keep(self._show_prediction)
        self.store.shown.connect(self._show_prediction)

    def _show_case(self) -> None:
        frame = self.store.opened_frame
        if frame is None:
            return
        chosen = list(chosen_columns(frame.experiment.data).items())
        pages = [f"{k + 1} – {min(k + PAGE, len(chosen))}" for k in range(0, len(chosen), PAGE)]
        page = min(max(self._pages.currentIndex(), 0), len(pages) - 1)
        self._pages.offer(pages, page)
        self._pages.setVisible(len(pages) > 1)
        if (listed := chosen[page * PAGE :][:PAGE]) != self._listed:
            self._make_fields(listed)
        typed = dict(self.store.view.case)
        for (_, place), box in zip(self._listed, self._boxes, strict=True):
            if isinstance(place, Category) and isinstance(box, ChoiceBox):
                names, level = [tr("average"), *_levels(place)], level_in(place, typed)
                box.offer(names, 0 if level is None else names.index(level, 1))
            elif isinstance(place, int) and isinstance(box, TextBox):
                box.setPlaceholderText(short(frame.design.means[place], 4))
                box.show_text(f"{typed[place]:.10g}" if place in typed else "")

    def _make_fields(self, listed: list[tuple[str, int | Category]]) -> None:
        self._listed, self._boxes = listed, [self._box(*each) for each in listed]
        lines = []
        for (name, _), box in zip(listed, self._boxes, strict=True):
            box.setFixedWidth(BOX_WIDTH)
            title = translated(self.store.experiment.data, name)
            lines.append(row(_let_shrink(label(title, wrap=True)), box))
        self._form.hide()
        self._form.deleteLater()
        self._form = framed(column(*lines, spacing=4))
        self._fields.addWidget(self._form)

    def _box(self, name: str, place: int | Category) -> QWidget:
        if isinstance(place, Category):
            values = ["", *_levels(place)]
            return ChoiceBox(name, name, lambda index: self._set(name, values[index]))
        box = TextBox(name, name, partial(self._set, name))
        box.setAlignment(Qt.AlignmentFlag.AlignRight)
        return box

    def _set(self, name: str, text: str) -> None:
        try:
            case = with_value(self.store.view.case, self.store.experiment.data, name, text)
        except InputError as error:
            self.store.report(error)
        else:
            self.store.look(case=case)

    def _show_prediction(self) -> None:
        frame = self.store.opened_frame
        if frame and self.isVisible():
            verdict, chances = self._prediction(frame)
            self._verdict.setText(f"{side_label(frame, frame)}\n{verdict}".strip())
            self._chances.setText(chances)

    def _prediction(self, frame: Frame) -> tuple[str, str]:
        if not frame.problem.trainable:
            return tr("No prediction"), tr("This fills in once two classes have points.")
        data, classifier = frame.experiment.data, frame.classifier
        try:
            z = case_scores(classifier, case_row(frame, self.store.view.case)[None])
        except InputError as error:
            return tr("No prediction"), str(error)
        verdict = tr("Predicted: {name}", name=class_name(data, int(classifier.predict(z)[0])))
        if not classifier.loss.gives_probabilities:
            return verdict, f"h = {short(z[0, 0], 4)}"
        chances = zip(classifier.classes, classifier.probabilities(z)[:, 0], strict=True)
        lines = (f"P({class_name(data, k)}):  {four_places(p)}" for k, p in chances)
        return verdict, "\n".join(lines)


def _levels(category: Category) -> list[str]:
    return [str(category.baseline), *category.levels]


def _let_shrink(text: QWidget) -> QWidget:
    """A long name with no spaces must not widen the sidebar."""
    policy = text.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    text.setSizePolicy(policy)
    return text
