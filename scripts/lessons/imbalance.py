"""When one class is rare, or one mistake is worse than the other."""

from parts import clouds, experiment, label, lesson, optimum, played, solved

TITLE = "Rare classes"
RARE, WINDOW = clouds([(-0.8, -0.2), (1.6, 0.5)], (1.2, 0.95), (190, 10), 19), (-4.3, 4.3, -3, 3)


def accuracy():
    return lesson(
        solved(experiment(RARE, lam=1), readouts=("recall", "accuracy")),
        "Accuracy hides the rare class",
        "This model is right 95% of the time, yet it finds only 1 of the 10 orange points.",
        "Recall is the share of the positive class that is found, and here it is 10%. Only 1 point "
        "in 20 is orange, so a model that always says blue is 95% accurate too.",
        "raise λ to 1000 with W. Recall falls to 0, and accuracy is still 95%.",
        "canvas",
        mistakes=True,
        annotations=(label("9 of the 10 are missed", 3.05, -1.2),),
        window=(-4.4, 5, -3.1, 2.8),
        exact_window=True,
    )


def threshold():
    data = clouds([(-1, 0), (1, 0.3)], (1.2, 1.2), 50, 3)
    return lesson(
        solved(experiment(data).comparing("threshold", [0.5, 0.15, 0.85]), controls=("threshold",)),
        "The threshold and the ROC curve",
        "A lower threshold finds more of the positive class, and raises more false alarms.",
        "The model is the same for all three lines: only the cut on h differs. Each threshold is "
        "one point of the ROC curve, which plots recall against the share of negatives that are "
        "called positive. The area under it, here 0.90, judges all thresholds at once. Guessing "
        "gives the diagonal.",
        "drag the threshold, and watch its point run along the curve.",
        "canvas roc",
        overlaid=True,
        main_share=0.56,
        shading=False,
        window=(-4.6, 4.3, -3.4, 4.2),
    )


def class_weights():
    plain = optimum(experiment(RARE, lam=1)).coefficients[0]
    sides = experiment(RARE, lam=1, rate=0.2, start=plain).comparing("balance", ["none", "weights"])
    return lesson(
        played(sides, 20, readouts=("recall", "precision")),
        "Class weights",
        "Count each rare point 19 times, and the boundary moves to find them.",
        "Both classes now weigh the same in the loss. Recall rises from 10% to 90%. The price is "
        "false alarms: precision, the share of alarms that are true, falls from 50% to 21%.",
        "raise λ to 1000 with W. The right side still finds the rare class.",
        "canvas",
        side_score="none",
        window=WINDOW,
    )


def remedies():
    ways = ["undersample", "smote", "easy-ensemble", "threshold"]
    return lesson(
        solved(experiment(RARE, lam=1).comparing("balance", ways)),
        "Four more ways to rebalance",
        r"Drop common points, invent rare ones, average many samples, or multiply the odds by "
        r"$m^- / m^+$.",
        "Undersampling keeps only 10 of the 190 blue points, so its line depends on luck. SMOTE "
        "adds points between rare neighbours. EasyEnsemble averages 10 undersampled fits. "
        "Threshold moving keeps the plain fit and cuts at h = 0.05. Each finds 90% of the rare "
        "class.",
        "change the seed under Data, on the desk. Undersampling's line moves most.",
        "canvas",
        side_score="recall",
        window=(-4.4, 3.4, -3.1, 2.8),
        exact_window=True,
    )


LESSONS = (accuracy, threshold, class_weights, remedies)
