import numpy as np

from logitlab.model.losses import sigmoid
from tests.lessons.presenting import BLUE, ORANGE, of_lesson, train


@of_lesson("Accuracy hides the rare class")
def test_accuracy_is_that_of_always_saying_blue(lesson):
    scores = train(lesson.frame)
    (missed, found), everyone = scores.confusion[ORANGE], scores.confusion.sum()
    blind = lesson.set(lam=1000)
    assert (blind.predicted == BLUE).all()
    lesson.says(
        f"right {scores.accuracy:.0%} of the time",
        f"only {found} of the {found + missed}",
        f"{missed} of the {found + missed} are missed",
        f"here it is {scores.recall:.0%}",
        f"point in {everyone / (found + missed):g}",
        f"{train(blind).accuracy:.0%} accurate too",
        f"λ to 1000 with W. Recall falls to 0, and accuracy is still {train(blind).accuracy:.0%}",
    )


@of_lesson("The threshold and the ROC curve")
def test_each_threshold_is_a_point_of_one_curve(lesson):
    sides = sorted(lesson.frame.sides, key=lambda side: side.settings.threshold)
    (curve,) = lesson.frame.roc_curves(lesson.frame.design.train)
    rates = [(train(side).false_positive_rate, train(side).recall) for side in sides]
    assert set(rates) <= set(zip(*curve, strict=True)) and (np.diff(rates, axis=0) < -0.1).all()
    lesson.says(f"here {curve.auc:.2f}")


@of_lesson("Class weights")
def test_class_weights_trade_false_alarms_for_recall(lesson):
    sides = lesson.play().sides
    (plain, weighted), weights = map(train, sides), sides[1].problem.class_weights
    lesson.says(
        f"{weights[ORANGE] / weights[BLUE]:g} times",
        f"rises from {plain.recall:.0%} to {weighted.recall:.0%}",
        f"falls from {plain.precision:.0%} to {weighted.precision:.0%}",
    )
    lesson.solving = True
    assert train(lesson.set(lam=1000).sides[1]).recall >= 0.8
    lesson.says("λ to 1000")


@of_lesson("Four more ways to rebalance")
def test_every_remedy_finds_the_rare_class(lesson):
    under, smote, ensemble, moved = sides = lesson.frame.sides
    (recall,), blue = {train(side).recall for side in sides}, under.design.y == BLUE
    assert (smote.design.samples[0].synthetic_y == ORANGE).all()
    lesson.says(
        f"only {np.count_nonzero(under.design.uses[blue])} of the {blue.sum()} blue",
        f"averages {len(ensemble.members)}",
        f"cuts at h = {sigmoid(np.array(moved.classifier.cut)):.2f}",
        f"Each finds {recall:.0%}",
    )
    seeded = [[side.coefficients[0] for side in lesson.set(seed=seed).sides] for seed in range(6)]
    assert np.std(seeded, axis=0).sum(axis=1).argmax() == 0
