"""One line that says what is going on, with a one-click remedy where there is one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QWidget

from ...model.analysis.diagnosis import TROUBLES, diagnose_sides
from ...model.support.translation import tr
from ...plots.board import side_label
from ...state.announcer import Notice
from ...state.session import Session
from ...state.worker import Job, Worker
from ..text.status import remedy_text, status_text
from ..widgets.layouts import button, label, row, tooltip

NOTICE_MS, TROUBLE_MS = 5_000, 12_000
BUSY_AFTER_MS = 250


class StatusLine(QFrame):
    def __init__(
        self,
        session: Session,
        zoom: float = 1,
        parent: QWidget | None = None,
        *,
        quiet: bool = False,
    ) -> None:
        """A `quiet` line shows only when there is something to attend to."""
        super().__init__(parent)
        self.setObjectName("status")
        self._session, self._store, self._quiet = session, session.store, quiet
        self.text, self._trouble = "", False
        self._label = label(kind="muted")
        self.remedy = button("", tr("Do what the status line suggests."), self.apply_remedy)
        self.remedy.setObjectName("remedy")
        self._act: Callable[[], object] | None = None
        self._progress = QProgressBar(textVisible=False)
        self._progress.setFixedWidth(round(140 * zoom))
        self._progress.setAccessibleName(tr("Progress"))
        self._box = row(
            self._label,
            self._progress,
            self.remedy,
            None,
            spacing=10,
            margins=(round(12 * zoom), 0, round(6 * zoom), 0),
        )
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(round(29 * zoom))

        self.remedy.hide()
        if quiet:
            self.hide()
        self._notice: Notice | None = None
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self._forget_notice)
        self._poll = QTimer(self, interval=BUSY_AFTER_MS)
        self._poll.timeout.connect(self.refresh)
        self._store.noticed.connect(self._take_notice)
        self._store.worked_on.connect(self._forget_notice)
        self._store.shown.connect(self.refresh)
        session.player.changed.connect(self.refresh)
        self._workers = (*session.asked_for, session.player.worker, *session.views)
        for worker in self._workers:
            worker.changed.connect(self._watch_work)
        self.refresh()

    def apply_remedy(self) -> None:
        if self._act:
            self._act()

    def refresh(self) -> None:
        job = self._slow_job()
        self._progress.setVisible(job is not None)
        if job:
            self._show_job(job)
        elif self._notice:
            self._show(self._notice.text, trouble=self._notice.trouble)
        else:
            self._show_diagnosis()

    def width_needed(self) -> int:
        return (
            self._label.fontMetrics().horizontalAdvance(self.text) + self._width_beside_text() + 2
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_text()

    def _slow_job(self) -> Job | None:
        for worker in self._workers:
            job, asked_for = worker.current, worker in self._session.asked_for
            slow = worker.age * 1000 > BUSY_AFTER_MS * (0.8 if asked_for else 3)
            if job and slow and not job.task.cancelled:
                return job
        return None

    def _watch_work(self) -> None:
        if any(worker.busy for worker in self._workers):
            if not self._poll.isActive():
                self._poll.start()
            return
        self._poll.stop()
        if not self._progress.isHidden():
            self.refresh()

    def _show_job(self, job: Job) -> None:
        self._progress.setRange(0, 0 if job.task.progress is None else 100)
        self._progress.setValue(round(100 * (job.task.progress or 0)))
        asked_for = (worker for worker in self._session.asked_for if worker.current is job)
        cancel = next((partial(self._cancel, worker) for worker in asked_for), None)
        self._show(job.label or tr("Working…"), tr("Cancel") if cancel else "", cancel)

    def _cancel(self, worker: Worker) -> None:
        worker.cancel()
        self._forget_notice()  # an earlier "Exported" would pass for this job's outcome

    def _show_diagnosis(self) -> None:
        store, player, frame = self._store, self._session.player, self._store.frame
        if frame is None:
            return
        side, diagnosis = diagnose_sides(frame)
        text = status_text(diagnosis, side, playing=player.playing, solving=player.solving)
        if frame.rivals and diagnosis.kind in TROUBLES:
            text = f"{side_label(frame, side)}: {text}"
        trouble, hidden = diagnosis.kind in TROUBLES, frame.experiment.hidden_count
        if skipped := frame.experiment.data.rows_skipped:
            text += " " + tr("Rows skipped in the table: {count:,}.", count=skipped)
        if frame.experiment.data.edited and frame.experiment.data.origin == "table":
            text += " " + tr("The table has been edited here; its file has not.")
        if diagnosis.remedy:
            self._show(
                text, remedy_text(diagnosis), lambda: self._cure(diagnosis.remedy), trouble=True
            )
        elif hidden:
            needed = int(frame.experiment.data.counts.nonzero()[0][-1]) + 1
            text += " " + tr("{count:,} points of further classes are hidden.", count=hidden)
            self._show(text, tr("Show them"), lambda: store.set(classes=needed))
        elif diagnosis.kind == "empty":
            self._show(text, tr("Load two moons"), lambda: self._session.choose_data("moons"))
        elif diagnosis.kind == "one-class":
            other = 1 if frame.problem.classes == (0,) else 0
            self._show(text, tr("Draw another class"), lambda: store.pick_class(other))
        else:
            self._show("" if self._quiet and not trouble else text, trouble=trouble)

    def _cure(self, changes: dict[str, object]) -> None:
        self._store.set(None, **changes)
        if not self._session.player.solving:
            self._session.player.play()

    def _show(
        self,
        text: str,
        remedy: str = "",
        act: Callable[[], object] | None = None,
        *,
        trouble: bool = False,
    ) -> None:
        self._act = act
        if trouble != self._trouble:
            self._trouble = trouble
            self._label.setProperty("kind", "trouble" if trouble else "muted")
            self._label.style().polish(self._label)
        if (text, remedy) != (self.text, self.remedy.text()):
            self.text = text
            self.remedy.setText(remedy)
            self.remedy.setAccessibleName(remedy or tr("Remedy"))
            self.remedy.setVisible(bool(remedy))
            self._label.setToolTip(tooltip(text))
            self._fit_text()
            if self._quiet:
                self.setVisible(bool(text))

    def _width_beside_text(self) -> int:
        beside = (each for each in (self.remedy, self._progress) if not each.isHidden())
        margins = self._box.contentsMargins().left() + self._box.contentsMargins().right() + 8
        return margins + sum(max(w.sizeHint().width(), w.minimumWidth()) + 10 for w in beside)

    def _fit_text(self) -> None:
        room = self.width() - self._width_beside_text()
        metrics = self._label.fontMetrics()
        shown = metrics.elidedText(self.text, Qt.TextElideMode.ElideRight, room)
        self._label.setText(shown)
        self._label.setFixedWidth(metrics.horizontalAdvance(shown) + 4)

    def _take_notice(self, notice: Notice) -> None:
        self._notice = notice
        self._expiry.start(TROUBLE_MS if notice.trouble else NOTICE_MS)
        self.refresh()

    def _forget_notice(self) -> None:
        if self._notice:
            self._notice = None
            self.refresh()
