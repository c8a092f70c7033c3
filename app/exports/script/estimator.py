"""Which of scikit-learn's estimators reaches a problem's optimum, and with what arguments."""

from typing import Any

import numpy as np

from ...model.analysis.reference import call_text
from ...model.training.problem import Problem

# Beyond this ratio between the sizes of terms, scikit-learn's solvers stop short.
UNEVEN_TERMS = 1e3

_PRECONDITIONED = '''
class PreconditionedLogisticRegression(LogisticRegression):
    """The same model and penalty, minimised by SciPy in standardised coordinates.

    The usual solvers stall on terms of very different sizes. With L1, liblinear penalises the
    intercept, and saga can stop before it has settled.
    """

    def fit(self, X, y, sample_weight=None):
        self.classes_, y = np.unique(y, return_inverse=True)
        targets = np.eye(len(self.classes_))[y]
        free = len(self.classes_) if len(self.classes_) > 2 else 1  # of two, one scores 0
        share = (np.ones(len(y)) if sample_weight is None else sample_weight)[:, None] / len(y)
        strength, centre = 1 / (self.C * len(y)), X.mean(axis=0) * self.fit_intercept
        spread = np.sqrt(np.mean((X - centre) ** 2, axis=0) + strength ** (1 + self.l1_ratio))
        basis = np.diag(1 / np.where(spread > 0, spread, 1))
{more_basis}\
        terms = np.column_stack([np.full(len(y), self.fit_intercept), (X - centre) @ basis])
        theta = np.zeros((free, terms.shape[1]))

        def log_h(theta):
            z = np.zeros_like(targets)
            z[:, -free:] = terms @ theta.T
            return log_softmax(z, axis=1)

        def loss(theta):
            logs = log_h(theta)
            slope = (share * (np.exp(logs) - targets))[:, -free:].T @ terms
            return -np.sum(share * targets * logs), slope

{minimising}
        self.coef_ = theta[:, 1:] @ basis.T
        self.intercept_ = theta[:, 0] * self.fit_intercept - self.coef_ @ centre
        return self

'''
_DECORRELATING = """\
        # Undo the correlations between terms as well.
        stacked = np.vstack([(X - centre) @ basis / len(y) ** 0.5, strength**0.5 * basis])
        _, sizes, axes = np.linalg.svd(stacked, full_matrices=False)
        basis = basis @ axes[sizes > 1e-12].T / sizes[sizes > 1e-12]
"""
_WITH_L1 = """\
        def cost(parts):
            # Each weight is the difference of two parts that are not negative, so L1 is smooth.
            plus, minus = parts.reshape(2, free, -1)
            value, slope = loss(plus - minus)
            value, slope = value + np.sum(l2 * (plus - minus) ** 2) / 2, slope + l2 * (plus - minus)
            return value + np.sum(l1 * (plus + minus)), np.append(l1 + slope, l1 - slope)

        l1 = np.append(0, self.l1_ratio * strength * basis.diagonal())
        l2 = np.append(0, (1 - self.l1_ratio) * strength * basis.diagonal() ** 2)
        limits = {"ftol": 0, "gtol": self.tol, "maxiter": self.max_iter, "maxfun": np.inf}
        lowest = np.inf
        for _ in range(20):  # L-BFGS-B can stall at a bound, and a fresh start frees it
            parts = np.append(theta, -theta).clip(0)
            found = minimize(cost, parts, jac=True, bounds=Bounds(0), options=limits)
            theta = np.subtract(*found.x.reshape(2, free, -1))
            if found.fun > lowest - 1e-14:
                break
            lowest = found.fun"""
_WITH_L2 = """\
        def cost(flat):
            value, slope = loss(flat.reshape(free, -1))
            return value + flat @ l2 @ flat / 2, slope.ravel() + l2 @ flat

        def hessian(flat):
            h = np.exp(log_h(flat.reshape(free, -1)))[:, -free:].T
            bends = share.T * h[:, None] * (np.eye(free)[:, :, None] - h)
            blocks = [[terms.T * bend @ terms for bend in row] for row in bends]
            return np.block(blocks) + l2 + 1e-13 * np.eye(len(flat))  # never singular

        l2 = np.kron(np.eye(free), np.pad(strength * basis.T @ basis, (1, 0)))
        newton = {"method": "trust-exact", "jac": True, "hess": hessian, "tol": self.tol}
        theta = minimize(cost, theta.ravel(), **newton).x.reshape(free, -1)"""


def preconditioned(problem: Problem) -> str:
    """The definition of the estimator that `needs_preconditioning` calls for."""
    if _is_sparse(problem):
        return _PRECONDITIONED.format(more_basis="", minimising=_WITH_L1)
    return _PRECONDITIONED.format(more_basis=_DECORRELATING, minimising=_WITH_L2)


def needs_preconditioning(problem: Problem) -> bool:
    design = problem.design
    if not problem.loss.gives_probabilities:
        return False
    if _is_sparse(problem):
        return True
    sizes = np.sqrt(np.vecdot(design.terms, design.terms))
    smallest = sizes.min(where=sizes > 0, initial=np.inf)
    return bool(sizes.max() > UNEVEN_TERMS * smallest)


def estimator(problem: Problem) -> str:
    """The call that makes it. One-vs-rest wraps this."""
    lam, sparse = problem.settings.lam, _is_sparse(problem)
    name, ratio = "LogisticRegression", problem.settings.l1_share
    keywords: dict[str, Any] = {"C": 1 / lam if lam else np.inf}
    if not problem.loss.gives_probabilities and sparse:
        alpha = lam / problem.cost.members[0].points
        name, mix = ("Lasso", {}) if ratio == 1 else ("ElasticNet", {"l1_ratio": ratio})
        keywords = {"alpha": alpha, **mix, "precompute": True, "tol": 1e-8, "max_iter": 100_000}
    elif not problem.loss.gives_probabilities and lam:
        name, keywords = "Ridge", {"alpha": lam, "solver": "svd"}
    elif not problem.loss.gives_probabilities:
        # The default would take small terms for rounding noise beside large ones.
        name, keywords = "LinearRegression", {"tol": 1e-15}
    elif needs_preconditioning(problem):
        name = "PreconditionedLogisticRegression"
        keywords |= {"l1_ratio": ratio if sparse else 0, "tol": 1e-9}
        keywords |= {"max_iter": 20_000} if sparse else {}
    else:
        keywords |= {"solver": "newton-cg", "tol": 1e-8, "max_iter": 10_000}
    if not problem.settings.intercept:
        keywords["fit_intercept"] = False
    return call_text(name, keywords)


def _is_sparse(problem: Problem) -> bool:
    return problem.settings.l1_share > 0 and problem.settings.lam > 0
