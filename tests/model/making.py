"""Short ways to make experiments, and scikit-learn as the oracle."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from logitlab.model.data.dataset import Dataset
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.problem import Problem
from logitlab.model.training.run import Run
from logitlab.model.training.settings import Settings

KINDS = {
    "binary": {"classes": 2},
    "softmax": {"classes": 3},
    "ovr": {"classes": 3, "multiclass": "ovr"},
}


def generated(name="moons", points=200, noise=0.2, **settings):
    return Experiment.generated(Recipe(name, points, noise), Settings(**settings))


def overlapping(kind, **settings):
    """Classes that overlap, so that every optimum is finite."""
    return generated("blobs", 120, 0.45, **{"degree": 2, "lam": 1.0} | KINDS[kind] | settings)


def given(x, y, **settings):
    x, y = np.array(x, float), np.array(y, np.int8)
    classes = max(int(y.max(initial=1)) + 1, 2)
    columns = tuple(f"x{i + 1}" for i in range(x.shape[1]))
    data = Dataset(x, y, columns, tuple(map(str, range(classes))))
    return Experiment.of(data, Settings(**{"classes": classes} | settings))


def trained(experiment, steps):
    run = Run(Problem(experiment))
    run.advance(steps)
    return run


def solved(experiment):
    run = Run(Problem(experiment))
    run.solve()
    return run.frame()


def oracle(settings, **changes):
    keywords = {"C": 1 / settings.lam if settings.lam else np.inf, "tol": 1e-11}
    keywords |= {"solver": "newton-cholesky", "fit_intercept": settings.intercept}
    if ratio := {"l1": 1, "elastic": settings.l1_ratio}.get(settings.penalty):
        keywords |= {"solver": "saga", "l1_ratio": ratio, "max_iter": 50_000, "random_state": 0}
    model = LogisticRegression(**keywords | changes)
    return OneVsRestClassifier(model) if settings.multiclass == "ovr" else model


def weights_of(model):
    return np.vstack(
        [
            np.column_stack([np.broadcast_to(one.intercept_, len(one.coef_)), one.coef_])
            for one in getattr(model, "estimators_", [model])
        ]
    )


def oracle_weights(problem, **changes):
    design = problem.design
    model = oracle(problem.settings, **changes)
    return weights_of(model.fit(design.terms[1:, design.train].T, design.y[design.train]))
