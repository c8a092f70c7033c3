"""Check the result with scikit-learn."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea

from ...model.analysis.reference import Check, refusal
from ...model.support.declarations import changed, specs
from ...model.support.errors import InputError
from ...model.support.numbers import steady
from ...model.support.translation import tr
from ...plots.board import side_label
from ...state.session import Session
from ..widgets.controls import ChoiceBox, NumberBox
from ..widgets.layouts import button, column, label, row
from ..widgets.store_panel import StorePanel, named

SOLVERS = specs(Check)["solver"].choices


class CheckPanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        tip = tr("The solver that scikit-learn's LogisticRegression is to use.")
        self._solver = ChoiceBox("solver", tip, lambda index: self._set(solver=SOLVERS[index]))
        self._tol = NumberBox("tol", tr("Where scikit-learn stops."), lambda v: self._set(tol=v))
        tip = tr("The most iterations that scikit-learn may take.")
        self._max_iter = NumberBox("max_iter", tip, lambda value: self._set(max_iter=value))
        tip = tr("Fit the same model with scikit-learn, and draw its boundary dashed.")
        self._fit = button(tr("Fit and compare"), tip, session.check_with_sklearn)
        self._fit.setObjectName("check")
        self._result, self._call = label(wrap=True), label(kind="note", wrap=True)
        self._call.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(
            column(
                label(tr("Check with scikit-learn"), "strong"),
                named("solver", self._solver),
                row(label("tol"), None, self._tol),
                row(label("max_iter"), None, self._max_iter),
                self._fit,
                self._result,
                self._call,
                margins=(0, 8, 0, 0),
            )
        )
        self.keep(self._update)
        self.store.shown.connect(self._show_result)

    def _set(self, **changes: object) -> None:
        try:
            self.session.check = changed(self.session.check, **changes)
        except InputError as error:
            self.store.report(error)
        self.sync()

    def _update(self) -> None:
        frame, check = self.store.frame, self.session.check
        each = (frame and refusal(frame.problem, solver) for solver in SOLVERS)
        refusals = {index: reason for index, reason in enumerate(each) if reason}
        chosen, reference = SOLVERS.index(check.solver), self.store.reference
        self._solver.offer(SOLVERS, chosen, refusals)
        self._tol.show_value(check.tol)
        self._max_iter.show_value(check.max_iter)
        self._fit.setEnabled(chosen not in refusals)
        # Spaces after the brackets give the line places to wrap.
        call = reference.call.replace("(", "(\u200b") if reference else refusals.get(chosen, "")
        self._call.setText(call)
        self._call.setVisible(bool(call))
        if reference and self._result.isHidden():
            QTimer.singleShot(50, self, self._scroll_into_view)  # once the panel has grown
        self._result.setVisible(reference is not None)
        self._show_result()

    def _scroll_into_view(self) -> None:
        for scroller in self.window().findChildren(QScrollArea):
            if scroller.isAncestorOf(self):
                scroller.ensureWidgetVisible(self._call, 0, 8)

    def _show_result(self) -> None:
        frame, reference = self.store.frame, self.store.reference
        if frame and reference and self.isVisible():
            lines = [
                tr("scikit-learn: J = {loss}", loss=steady(reference.loss, 6)),
                tr("Ours now: J = {loss}", loss=steady(frame.loss, 6)),
                tr("Iterations: {count:,}", count=reference.iterations),
            ]
            if frame.rivals:
                lines.insert(0, side_label(frame, frame))
            if not reference.converged:
                lines.append(tr("It stopped at max_iter."))
            self._result.setText("\n".join(lines))
