import numpy as np

from logitlab.model.analysis.refits import bootstrap
from logitlab.model.analysis.sweep import sweep
from tests.lessons.presenting import held_out, of_lesson, train


def kept_terms(frame):
    names = np.array(frame.problem.scaling.terms.names(("x₁", "x₂"), pretty=True))
    return names[1:][frame.weights[0, 1:] != 0].tolist()


@of_lesson("Underfitting and overfitting")
def test_the_middle_degree_tests_best(lesson):
    low, middle, high = lesson.play().sides
    assert train(low).accuracy < train(middle).accuracy < train(high).accuracy
    assert held_out(middle).accuracy > max(held_out(low).accuracy, held_out(high).accuracy) + 0.07
    lesson.says(
        f"to {train(high).accuracy:.0%} at degree {high.settings.degree}",
        f"between, at degree {middle.settings.degree}",
    )
    lesson.press("D")
    assert (lesson.play().predicted == middle.predicted).all()


@of_lesson("Bias and variance")
def test_refits_of_a_flexible_model_disagree(lesson):
    def disagreement(frame):
        grid = np.mgrid[-4:4:30j, -3:3:30j].reshape(2, -1).T
        return np.var([c.predict(c.scores(grid)) for c in bootstrap(frame.problem)], axis=0).mean()

    line, curve = lesson.frame.sides
    assert disagreement(curve) > 2 * disagreement(line)
    cubic, degree = lesson.press("DD"), curve.settings.degree
    assert train(cubic).accuracy > train(line).accuracy + 0.05
    assert disagreement(cubic) < disagreement(curve)
    lesson.says(
        f"one of {len(bootstrap(line.problem))} samples",
        f"curves of degree {degree}",
        f"degree {cubic.settings.degree} on the left",
        f"less than {degree}",
    )


@of_lesson("A penalty stops runaway weights")
def test_separable_weights_grow_unless_they_are_penalised(lesson):
    frames = [lesson.play(steps) for steps in (100, 1_000, 5_000)]
    assert (np.diff([frame.weights[0, 1] for frame in frames]) > 3).all()
    free, penalised = frames[-1].sides
    assert free.problem.solve().separable and not free.finished and frames[0].sides[1].converged
    lesson.says(f"λ = {penalised.settings.lam:g} large")


@of_lesson("λ calms the boundary")
def test_the_middle_penalty_tests_best(lesson):
    weak, middle, strong = sides = lesson.frame.sides
    assert held_out(middle).accuracy > max(held_out(weak).accuracy, held_out(strong).accuracy) + 0.1
    assert (np.diff([np.linalg.norm(side.weights[0, 1:]) for side in sides]) < 0).all()
    lesson.says(f"held at {weak.settings.degree}", f"same {weak.weights[0, 1:].size} terms")


@of_lesson("Choosing λ by cross-validation")
def test_it_opens_at_the_bottom_of_the_u(lesson):
    found = sweep(lesson.frame.problem, "lambda")
    folds = found.validation
    assert (np.diff(found.train) > 0).all() and folds.best_value == lesson.frame.settings.lam
    assert min(folds.mean[[0, -1]]) > 1.5 * folds.mean.min()
    lesson.says(f"{len(folds.losses)} folds", f"at λ = {folds.best_value:g}.")


@of_lesson("L2 shrinks, L1 selects")
def test_l1_keeps_only_the_squares(lesson):
    terms = lesson.frame.weights[0, 1:].size
    assert [side.nonzero for side in lesson.frame.sides] == [terms, terms]
    l2, l1 = lesson.play().sides
    assert kept_terms(l1) == ["x₁²", "x₂²"] and train(l1).accuracy > 0.9
    lesson.says(f"of the {terms} terms", f"all {l2.nonzero}.", f"those {l1.nonzero},", "λ to 0.1")
    lesson.set(lam=0.1)
    assert lesson.play().sides[1].nonzero > 2


@of_lesson("The circle and the diamond")
def test_only_the_diamond_is_touched_at_a_corner(lesson):
    circle, diamond = lesson.frame.sides
    assert (kept_terms(circle), kept_terms(diamond)) == (["x₁", "x₂"], ["x₁"])
    assert kept_terms(lesson.set(lam=1).sides[1]) == ["x₁", "x₂"]
