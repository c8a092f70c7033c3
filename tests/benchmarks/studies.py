"""Inference beside statsmodels' GLM, and cross-validation beside `LogisticRegressionCV`."""

import warnings

import numpy as np
from sklearn.linear_model import LogisticRegressionCV
from sklearn.preprocessing import StandardScaler

from logitlab.model.analysis.inference import infer
from logitlab.model.analysis.refits import folds
from logitlab.model.analysis.sweep import LAMBDAS, cross_validate_lambda
from logitlab.model.training.problem import Problem
from tests.model.making import given, solved

from .timing import Effort, group, row, timed

COLUMNS = 20


def table(rows):
    """Correlated columns, and labels from a logistic model of them."""
    random = np.random.default_rng(0)
    x = random.normal(size=(rows, COLUMNS)) + 0.7 * random.normal(size=(rows, 1))
    return x, random.logistic(size=rows) < x @ random.normal(0, 0.4, COLUMNS)


def problem_of(x, y):
    """A new one each time, so that nothing is remembered."""
    return Problem(given(x, y, degree=1, lam=0, scale="standard"))


@group("inference")
def inference():
    import statsmodels.api as sm

    x, y = table(Effort.size(100_000))

    def ours():
        found = infer(solved(problem_of(x, y).experiment))
        return found.p, found.low, found.aic

    def theirs():
        found = sm.GLM(y, sm.add_constant(x), sm.families.Binomial()).fit()
        return found.pvalues, found.conf_int(), found.aic

    np.testing.assert_allclose(ours()[1], theirs()[1][:, 0], atol=1e-5)
    yield row(f"inference {len(x)}x{COLUMNS}", timed(ours, 7), timed(theirs, 3), peer="GLM")


@group("cross-validation")
def cross_validation():
    for rows in (Effort.size(1_000), Effort.size(100_000)):
        x, y = table(rows)
        splits = folds(problem_of(x, y))

        def ours(x=x, y=y):
            problem = problem_of(x, y)
            lam = cross_validate_lambda(problem).best_value
            return Problem(problem.experiment.with_settings(lam=lam), problem).solve()

        def theirs(solver, x=x, y=y, splits=splits):
            grid = 1 / np.array(LAMBDAS[::-1])
            model = LogisticRegressionCV(Cs=grid, cv=splits, scoring="neg_log_loss", solver=solver)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                return model.fit(StandardScaler().fit_transform(x), y)

        repeats, solvers = 3 if rows <= 1_000 else 1, ("lbfgs", "newton-cholesky")
        trials = {s: timed(lambda s=s: theirs(s), repeats, warm_up=0) for s in solvers}
        peer = min(trials, key=lambda solver: np.median(trials[solver]))
        yield row(f"cross-validation {rows}x{COLUMNS}", timed(ours, 3), trials[peer], peer=peer)
