"""The threshold, and the remedies for a rare class."""

import numpy as np

from ...model.losses import sigmoid
from ...model.support.declarations import changed
from ...model.support.numbers import short
from ...model.support.translation import tr
from ...model.training.settings import conflict
from ...state.session import Session
from ..widgets.controls import TextBox, parse_numbers
from ..widgets.layouts import column, framed, label
from ..widgets.store_panel import StorePanel, named


class ImbalancePanel(StorePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._threshold = self.dial("threshold")
        self._reason, self._cut = label(kind="note", wrap=True), label(kind="note", wrap=True)
        tip = tr("One number for each class, such as 1, 9. Leave it empty to balance the classes.")
        self._weights = TextBox(tr("Class weights"), tip, self._set_weights)
        self._weights.setPlaceholderText(tr("balanced"))
        weights = framed(named(tr("Weights"), self._weights))
        self.setLayout(
            column(
                self._threshold,
                self._reason,
                self.choice("balance"),
                self._cut,
                self.only_if(lambda: self.value("balance") == "weights", weights),
            )
        )
        self.keep(self._update)

    def _update(self) -> None:
        settings = self.store.settings
        refusal = conflict(changed(settings, threshold=0.4))
        self._threshold.setEnabled(refusal is None)
        self._reason.setText(refusal.reason if refusal else "")
        self._reason.setVisible(refusal is not None)
        self._show_cut()
        self._weights.show_text(", ".join(f"{weight:g}" for weight in settings.class_weights))

    def _show_cut(self) -> None:
        frame, text = self.store.frame, ""
        if frame and frame.settings.balance == "threshold" and frame.problem.trainable:
            text = tr("Each probability is divided by its class's size.")
            if frame.classifier.is_binary:
                negatives, positives = frame.design.counts[list(frame.problem.classes)]
                cut = short(float(sigmoid(np.array([frame.classifier.cut]))[0]))
                factor = short(negatives / positives)
                text = tr("Odds × {factor}, so the cut is at h = {cut}.", factor=factor, cut=cut)
        self._cut.setText(text)
        self._cut.setVisible(bool(text))

    def _set_weights(self, text: str) -> None:
        weights, classes = parse_numbers(text), self.store.settings.classes
        if weights and len(weights) != classes:
            self.store.say(tr("Give {count} weights, one for each class.", count=classes))
        else:
            self.store.set(class_weights=weights)
