"""Typeset the Step tab's formulas into resources/formulas, so the program need not at start-up."""

import ziamath

from logitlab.files.resources import resource

MEAN = r"\frac{1}{m}\sum_i WEIGHT"
LOG_LOSS = r"[y_i\log h_i + (1-y_i)\log(1-h_i)]"
COSTS = {
    "binary": rf"J = -{MEAN} {LOG_LOSS}",
    "ovr": rf"J_k = -{MEAN} {LOG_LOSS}",
    "softmax": rf"J = -{MEAN} \sum_k y_{{ik}}\log h_{{ik}}",
    "squared": rf"J = {MEAN} \frac{{1}}{{2}}(h_i - y_i)^2",
}
SCORE = r"z = \theta^\top x"
SCORES = r"z_k = \theta_k^\top x"
SHRINK = r"\theta_j \leftarrow \mathrm{sign}(\theta_j)\,\max(|\theta_j| - RATE\lambda/m,\ 0)"
FORMULAS = {
    "hypothesis-binary": rf"h = \frac{{1}}{{1+e^{{-z}}}},\quad {SCORE}",
    "hypothesis-ovr": rf"h_k = \frac{{1}}{{1+e^{{-z_k}}}},\quad {SCORES},"
    r"\quad J = \frac{1}{K}\sum_k J_k",
    "hypothesis-softmax": rf"h_k = \frac{{e^{{z_k}}}}{{\sum_j e^{{z_j}}}},\quad {SCORES}",
    "hypothesis-squared": rf"h = {SCORE}",
    **{f"cost-{kind}": cost.replace("WEIGHT", "") for kind, cost in COSTS.items()},
    **{f"cost-{kind}-weighted": cost.replace("WEIGHT", "w_i") for kind, cost in COSTS.items()},
    "penalty-l2": r"\,+\,\frac{\lambda}{2m}\sum_{j>0}\theta_j^2",
    "penalty-l1": r"\,+\,\frac{\lambda}{m}\sum_{j>0}|\theta_j|",
    "penalty-elastic": r"\,+\,\frac{\lambda}{m}\sum_{j>0}"
    r"[r|\theta_j| + \frac{1-r}{2}\theta_j^2]",
    "update-gd": r"\theta \leftarrow \theta - \alpha\nabla J",
    "update-gd-ovr": r"\theta_k \leftarrow \theta_k - \alpha\nabla J_k",
    "update-sgd": r"\theta \leftarrow \theta - \alpha\nabla J_{\mathrm{batch}}",
    "update-momentum": r"v \leftarrow \beta v - \alpha\nabla J,\quad \theta \leftarrow \theta + v",
    "update-adam": r"\theta \leftarrow \theta - \eta\,\hat{g},"
    r"\quad \eta = \alpha / (\sqrt{\hat{v}} + \epsilon)",
    "update-newton": r"\theta \leftarrow \theta - t\,H^{-1}\nabla J,"
    r"\quad t = 1,\ 1/2,\ 1/4,\ \ldots",
    "update-lbfgs": r"\theta \leftarrow \theta - t\,B\,\nabla J,\quad B \approx H^{-1}",
    "update-l1": SHRINK.replace("RATE", r"\alpha"),
    "update-l1-adam": SHRINK.replace("RATE", r"\eta_j"),
    "update-elastic": SHRINK.replace("RATE", r"\alpha r"),
    "update-elastic-adam": SHRINK.replace("RATE", r"\eta_j r"),
}


def main() -> None:
    ziamath.config.svg2 = False  # Qt reads SVG 1.2 Tiny
    ziamath.config.precision = 2
    for name, latex in FORMULAS.items():
        drawing = ziamath.Latex(latex, size=26).svg()
        resource("formulas", f"{name}.svg").write_text(drawing + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
