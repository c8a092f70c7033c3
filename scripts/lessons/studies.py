"""Reading a fitted model, and a study of real data."""

import numpy as np
from parts import CURVE, ZERO_TO_ONE, arrow, experiment, label, lesson, measured, solved

from logitlab.model.data.builtin import SWAPPED, load_builtin

TITLE = "Case studies"
TUMOURS = load_builtin("breast-cancer" + SWAPPED)  # so that malignant is positive
STUDY = experiment(TUMOURS, lam=1, scale="standard", test_fraction=0.2)


def odds_ratios():
    hours, failed, passed = np.arange(1, 6), (16, 12, 10, 6, 4), (4, 6, 10, 12, 16)
    results = {"fail": hours.repeat(failed), "pass": hours.repeat(passed)}
    odds = ("odds 1 : 4", "1 : 2", "1 : 1", "2 : 1", "4 : 1")
    places = ((0.45, 0.34), (1.7, 0.44), (2.5, 0.56), (3.7, 0.77), (4.7, 0.89))
    return lesson(
        solved(experiment(measured(("hours of study",), "result", **results))),
        "Odds ratios",
        r"One more unit of a feature multiplies the odds by $e^{\theta_j}$, so here each hour "
        "doubles them.",
        "Among these 96 made-up students, the odds of passing go from 1 : 4 to 4 : 1. The weight "
        "is log 2 = 0.693, so the odds ratio is 2. Its 95% interval, 1.4 to 2.8, leaves out 1, "
        "which would mean no effect. It is the odds that double, and not the probability. With "
        "more features, each ratio holds while the others stay fixed.",
        "press W. With a penalty the interval would be wrong, so it goes.",
        "canvas coefficients",
        main_share=0.44,
        window=(0.3, 5.7, *ZERO_TO_ONE),
        annotations=tuple(label(text, *at, CURVE) for text, at in zip(odds, places, strict=True)),
    )


def diagnosis():
    across = TUMOURS.columns.index("worst radius")
    axes = across, None
    missed = arrow((20.8, -11), (16.55, -0.9), axes), label("the missed cancer", 21.1, -12, axes)
    return lesson(
        solved(STUDY, readouts=("recall", "precision"), controls=("threshold",)),
        "Diagnosing breast cancer",
        "From 30 measurements the model finds 41 of the 42 cancers among tumours it has never "
        "seen.",
        "The Wisconsin data has 569 tumours, of which 114 are held out for testing. Height is the "
        "log-odds of malignant, so the boundary is level. The model is under 90% sure of 18 test "
        "cases, which are ringed and deserve a second look.",
        "lower the threshold to 0.4. Every cancer is found, with 3 false alarms.",
        "canvas",
        log_odds=True,
        columns=(across, 1),
        annotations=missed,
        ring_unsure=True,
    )


def which_terms():
    return lesson(
        solved(
            STUDY.with_settings(penalty="l1", lam=10), readouts=("accuracy",), controls=("lam",)
        ),
        "Which measurements matter?",
        "L1 keeps 7 of the 30 measurements, and still gets 96.5% of the test cases right.",
        "The features are standardised, so the bars can be compared. Orange bars speak for "
        "malignant. Radius, perimeter and area say much the same thing, so a weight of 0 does not "
        "show that a measurement is useless: another may stand in for it.",
        "press D for degree 2. Of 495 terms, L1 again keeps 7.",
        "weights",
    )


LESSONS = (odds_ratios, diagnosis, which_terms)
