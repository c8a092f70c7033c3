"""What each setting is called, and a tip that teaches what it does."""

from ...model.support.translation import tr


def name_and_tip(name: str) -> tuple[str, str]:
    return {
        "rate": (
            tr("Learning rate α"),
            tr("The length of each step downhill. Too small crawls; too large overshoots."),
        ),
        "lam": (
            tr("Penalty λ"),
            tr(
                "The price of large weights. More of it gives a smoother, less certain model. "
                "Type cv to choose it by cross-validation."
            ),
        ),
        "degree": (
            tr("Degree"),
            tr("The highest power of the inputs. 1 is a straight line; more lets it bend."),
        ),
        "classes": (
            tr("Classes"),
            tr("How many classes are in play. Lowering it hides points and loses none."),
        ),
        "penalty": (
            tr("Penalty"),
            tr("L2 shrinks every weight. L1 sets some to exactly zero, and so selects terms."),
        ),
        "l1_ratio": (
            tr("L1 ratio r"),
            tr("The elastic net's mix: 0 is all L2, and 1 is all L1."),
        ),
        "multiclass": (
            tr("3+ classes"),
            tr("Softmax fits all classes together. One-vs-rest fits each against all the others."),
        ),
        "scale": (
            tr("Scaling"),
            tr(
                "α and λ act on scaled terms. Shared keeps the canvas's geometry; standard suits "
                "columns in different units; none is the raw terms of the textbooks."
            ),
        ),
        "loss": (
            tr("Loss"),
            tr("Squared loss is linear regression on the 0/1 labels. Far-off points drag it."),
        ),
        "intercept": (
            tr("Intercept"),
            tr("Without the constant term, the boundary must pass through the origin."),
        ),
        "optimizer": (
            tr("Method"),
            tr("How each step is chosen. Newton and L-BFGS use curvature, and need no α."),
        ),
        "batch_size": (
            tr("Batch size"),
            tr("How many points each step looks at. Fewer is quicker and noisier."),
        ),
        "momentum": (tr("Momentum β"), tr("How much of the last step carries into the next.")),
        "test_fraction": (
            tr("Test fraction"),
            tr("The share of each class kept out of training, to measure overfitting."),
        ),
        "threshold": (
            tr("Threshold"),
            tr("The least probability at which a point is called positive. Lower finds more."),
        ),
        "balance": (tr("Remedy"), tr("Ways to stop a rare class from being ignored.")),
        "seed": (
            tr("Seed"),
            tr("Decides the generated points, the split and the batches. Same seed, same run."),
        ),
        "points": (tr("Points"), tr("How many points to generate.")),
        "noise": (tr("Noise"), tr("How far points scatter. More makes the classes overlap.")),
        "contours": (tr("Contours"), tr("Labelled lines of equal probability.")),
        "colour_bar": (tr("Colour bar"), tr("The key to the shading.")),
        "counts": (tr("Counts"), tr("Where points coincide, shows how many there are.")),
        "class_boundaries": (
            tr("Each class's own boundary"),
            tr("With one-vs-rest, where each class's own probability is one half."),
        ),
        "log_odds": (
            tr("Plot log-odds instead"),
            tr("Shows z from all the columns, so the boundary is exact. For two classes."),
        ),
        "band": (
            tr("95% band"),
            tr("Where the data leave the boundary, or the S-curve, in doubt. It needs λ = 0."),
        ),
        "bootstrap": (
            tr("Bootstrap boundaries"),
            tr("The optimum for each of 30 resamples of the points. Their spread is variance."),
        ),
        "pull": (
            tr("Size points by their gradient"),
            tr("Points that the model gets wrong add most to the gradient."),
        ),
        "surface_ball": (
            tr("Penalty's shape"),
            tr("The optimum is where L2's circle or L1's diamond touches a contour of the loss."),
        ),
        "surface_squared": (
            tr("Squared error"),
            tr("Through a sigmoid it has plateaus where descent stalls. Log-loss has none."),
        ),
        "unit_step": (
            tr("Unit step"),
            tr("The ideal decision. It has no slope to follow, so the sigmoid stands in."),
        ),
        "distribution": (
            tr("Distribution"),
            tr("The sigmoid is the logistic distribution with μ = 0 and γ = 1."),
        ),
        "cost_curves": (
            tr("Costs"),
            tr("A positive point costs −log h, and a negative one −log(1 − h)."),
        ),
        "costs_against_h": (
            tr("Costs against h"),
            tr("Puts the probability h on the horizontal axis, in place of the log-odds z."),
        ),
        "sweep_paths": (tr("Paths of the weights"), tr("Without them, the losses fill the pane.")),
        "log_loss_axis": (tr("Log axis"), tr("Shows how the last small gains come.")),
        "overlaid": (
            tr("Overlay on one canvas"),
            tr("Otherwise each value has a canvas of its own."),
        ),
        "mu": ("μ", tr("Where the logistic distribution is centred.")),
        "gamma": ("γ", tr("How wide the logistic distribution is.")),
        "ring_unsure": (
            tr("Ring unsure points"),
            tr("Rings, on the canvas, the points predicted with less than this confidence."),
        ),
        "confidence": (
            tr("Confidence"),
            tr("Points whose predicted class has a lower probability than this are listed."),
        ),
    }[name]


def theme_names() -> dict[str, str]:
    return {"light": tr("Light"), "dark": tr("Dark"), "contrast": tr("High contrast")}
