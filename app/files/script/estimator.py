"""Which of scikit-learn's estimators reaches a problem's optimum, and with what arguments."""

from typing import Any

import numpy as np

from ...model.problem import Problem
from ...model.reference import Check, arguments, call_text

# Beyond this ratio between the sizes of terms, scikit-learn's solvers stop short.
UNEVEN_TERMS = 1e4

PRECONDITIONED = '''
class PreconditionedLogisticRegression(LogisticRegression):
    """The same model and penalty, minimised by SciPy in standardised coordinates.

    The usual solvers stall on terms of very different sizes, and saga can stop before the
    intercepts have settled.
    """

    def fit(self, X, y, sample_weight=None):
        self.classes_, y = np.unique(y, return_inverse=True)
        targets = np.eye(len(self.classes_))[y]
        free = len(self.classes_) if len(self.classes_) > 2 else 1  # of two, one scores 0
        share = (np.ones(len(y)) if sample_weight is None else sample_weight)[:, None] / len(y)
        l1, l2 = np.array([self.l1_ratio, 1 - self.l1_ratio]) / (self.C * len(y))
        centre = X.mean(axis=0) * self.fit_intercept
        # With L2, `basis` also undoes the correlations between terms. L1 has to keep its axes.
        spread = np.sqrt(np.mean((X - centre) ** 2, axis=0) + l2 + l1**2)
        basis = np.diag(1 / np.where(spread > 0, spread, 1))
        if not l1:
            stacked = np.vstack([(X - centre) @ basis / len(y) ** 0.5, l2**0.5 * basis])
            _, sizes, axes = np.linalg.svd(stacked, full_matrices=False)
            kept = sizes > 1e-12
            basis = basis @ axes[kept].T / sizes[kept]
        terms = np.column_stack([np.full(len(y), self.fit_intercept), (X - centre) @ basis])
        l1, l2 = np.append(0, l1 * basis.sum(axis=0)), np.pad(l2 * basis.T @ basis, (1, 0))

        def cost(parts):
            # Each weight is the difference of two parts that are not negative, so L1 is smooth.
            plus, minus = parts.reshape(2, free, -1)
            theta, z = plus - minus, np.zeros_like(targets)
            z[:, -free:] = terms @ theta.T
            log_h = log_softmax(z, axis=1)
            slope = (share * (np.exp(log_h) - targets))[:, -free:].T @ terms + theta @ l2
            penalty = np.sum(l1 * (plus + minus) + theta @ l2 * theta / 2)
            return penalty - np.sum(share * targets * log_h), np.append(l1 + slope, l1 - slope)

        theta = np.zeros((free, terms.shape[1]))
        limits = {"ftol": 0, "gtol": self.tol, "maxiter": self.max_iter, "maxfun": np.inf}
        for _ in range(3):  # L-BFGS-B can stall at a bound, and a fresh start frees it
            parts = np.append(theta, -theta).clip(0)
            parts = minimize(cost, parts, jac=True, bounds=Bounds(0), options=limits).x
            theta = np.subtract(*parts.reshape(2, free, -1))
        self.coef_ = theta[:, 1:] @ basis.T
        self.intercept_ = theta[:, 0] - self.coef_ @ centre
        return self

'''


def needs_preconditioning(problem: Problem) -> bool:
    settings, design = problem.settings, problem.design
    if problem.kind == "squared":
        return False
    if _is_sparse(problem):
        # liblinear has no softmax, and is slow on terms that are not centred.
        return problem.kind == "softmax" or settings.scale == "none"
    sizes = np.sqrt(np.vecdot(design.terms, design.terms))
    smallest = sizes.min(where=sizes > 0, initial=np.inf)
    return settings.scale == "none" and bool(sizes.max() > UNEVEN_TERMS * smallest)


def estimator(problem: Problem) -> str:
    """The call that makes it. One-vs-rest wraps this."""
    lam, sparse = problem.settings.lam, _is_sparse(problem)
    name = "LogisticRegression"
    keywords: dict[str, Any] = {"C": 1 / lam if lam else np.inf}
    if problem.kind == "squared" and sparse:
        alpha = lam / problem.cost.members[0].points
        name = "Lasso"
        keywords = {"alpha": alpha, "precompute": True, "tol": 1e-8, "max_iter": 100_000}
    elif problem.kind == "squared" and lam:
        name, keywords = "Ridge", {"alpha": lam, "solver": "svd"}
    elif problem.kind == "squared":
        # The default would take small terms for rounding noise beside large ones.
        name, keywords = "LinearRegression", {"tol": 1e-15}
    elif needs_preconditioning(problem):
        name = "PreconditionedLogisticRegression"
        keywords |= {"l1_ratio": int(sparse), "tol": 1e-9, "max_iter": 20_000}
    elif sparse:
        keywords = arguments(problem, Check("liblinear", tol=1e-9, max_iter=1_000))
    else:
        keywords |= {"solver": "newton-cg", "tol": 1e-8, "max_iter": 10_000}
    if not problem.settings.intercept:
        keywords["fit_intercept"] = False
    return call_text(name, keywords)


def _is_sparse(problem: Problem) -> bool:
    return problem.settings.penalty == "l1" and problem.settings.lam > 0
