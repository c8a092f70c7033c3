"""Typeset the views' formulas into resources/formulas, so the program need not at start-up."""

import ziamath

from logitlab.files.resources import resource

MEAN = r"\frac{1}{m}\sum_i WEIGHT"
LOG_LOSS = r"[y_i\log h_i + (1-y_i)\log(1-h_i)]"
COSTS = {
    "binary": rf"J = {{-}}{MEAN} {LOG_LOSS}",
    "ovr": rf"J_k = {{-}}{MEAN} {LOG_LOSS}",
    "softmax": rf"J = {{-}}{MEAN} \sum_k y_{{ik}}\log h_{{ik}}",
    "squared": rf"J = {MEAN} \frac{{1}}{{2}}(h_i - y_i)^2",
}
GRADIENTS = {
    "binary": rf"\nabla J = {MEAN} (h_i - y_i)\,x_i",
    "ovr": rf"\nabla J_k = {MEAN} (h_{{ik}} - y_{{ik}})\,x_i",
    "softmax": rf"\nabla_{{\theta_k}} J = {MEAN} (h_{{ik}} - y_{{ik}})\,x_i",
    "squared": rf"\nabla J = {MEAN} (h_i - y_i)\,x_i",
}
OUTER = r"\,x_i x_i^\top"
HESSIANS = {
    "binary": rf"H = {MEAN} h_i(1-h_i){OUTER}",
    "ovr": rf"H_k = {MEAN} h_{{ik}}(1-h_{{ik}}){OUTER}",
    "softmax": rf"H_{{kl}} = {MEAN} h_{{ik}}(\delta_{{kl}} - h_{{il}}){OUTER}",
    "squared": rf"H = {MEAN} {OUTER}",
}
LIKELIHOODS = {
    "binary": r"L = \prod_i h_i^{WEIGHT y_i}\,(1-h_i)^{WEIGHT (1-y_i)}",
    "ovr": r"L_k = \prod_i h_{ik}^{WEIGHT y_{ik}}\,(1-h_{ik})^{WEIGHT (1-y_{ik})},"
    r"\quad \log L = \frac{1}{K}\sum_k \log L_k",
    "softmax": r"L = \prod_i \prod_k h_{ik}^{WEIGHT y_{ik}}",
}
OVER_POINTS = {"cost": COSTS, "gradient": GRADIENTS, "hessian": HESSIANS, "likelihood": LIKELIHOODS}
SIGN = r"\partial J = \nabla J + \frac{RATIO\lambda}{m}\,\mathrm{sign}(\theta_{j>0})"
BELL = r"e^{-(z-\mu)/\gamma}"
SCORE = r"z = \theta^\top x"
SCORES = r"z_k = \theta_k^\top x"
SHRINK = r"\theta_j \leftarrow \mathrm{sign}(\theta_j)\,\max(|\theta_j| - RATE\lambda/m,\ 0)"
FORMULAS = {
    "hypothesis-binary": rf"h = \frac{{1}}{{1+e^{{-z}}}},\quad {SCORE}",
    "hypothesis-ovr": rf"h_k = \frac{{1}}{{1+e^{{-z_k}}}},\quad {SCORES},"
    r"\quad J = \frac{1}{K}\sum_k J_k",
    "hypothesis-softmax": rf"h_k = \frac{{e^{{z_k}}}}{{\sum_j e^{{z_j}}}},\quad {SCORES}",
    "hypothesis-squared": rf"h = {SCORE}",
    **{
        f"{name}-{loss}{ending}": latex.replace("WEIGHT", weight)
        for name, table in OVER_POINTS.items()
        for loss, latex in table.items()
        for ending, weight in (("", ""), ("-weighted", "w_i"))
    },
    "cost-from-likelihood": r"J = {-}\frac{1}{m}\log L",
    "gradient-l2": r"\,+\,\frac{\lambda}{m}\,\theta_{j>0}",
    "gradient-elastic": r"\,+\,\frac{(1-r)\lambda}{m}\,\theta_{j>0}",
    "corner-l1": SIGN.replace("RATIO", ""),
    "corner-elastic": SIGN.replace("RATIO", "r"),
    "hessian-penalty": r"\,+\,\frac{\lambda}{m}\,I_{j>0}",
    "hessian-penalty-softmax": r"\,+\,\delta_{kl}\frac{\lambda}{m}\,I_{j>0}",
    "log-odds": r"h = \frac{1}{1+e^{-z}},\quad z = \log\frac{h}{1-h}",
    "distribution": rf"F(z) = \frac{{1}}{{1+{BELL}}},"
    rf"\quad f(z) = \frac{{{BELL}}}{{\gamma\,(1+{BELL})^2}}",
    "rescaling": r"\frac{h^\prime}{1-h^\prime} = \frac{h}{1-h}\times\frac{m^{-}}{m^{+}}",
    "rescaling-classes": r"h_k^\prime \propto \frac{h_k}{m_k}",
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
