import numpy as np
import pytest
from scipy.spatial import KDTree

from logitlab.model.classifier import Classifier
from logitlab.model.features.polynomial import Polynomial
from logitlab.model.geometry.boundary import Field
from logitlab.model.geometry.viewport import Viewport
from logitlab.model.losses import LOGISTIC, SOFTMAX
from tests.model.making import generated, given, solved

WIDTH, HEIGHT, FINE = 301, 242, 0.5


def view(reach, x=0.0, y=0.0):
    return Viewport(x - reach, x + reach, y - reach, y + reach, WIDTH, HEIGHT).with_equal_axes()


def field(classifier, viewport):
    return Field(classifier, classifier.scores.plane(0, 1, np.zeros(2)), viewport)


def by_hand(degree, *rows):
    scores = Polynomial.in_user_units(2, degree, np.array(rows, float))
    classes = tuple(range(max(len(rows), 2)))
    return Classifier(scores, classes, SOFTMAX if len(rows) > 1 else LOGISTIC)


def in_units(lines, viewport):
    across, down = np.vstack(lines).T
    return viewport.x_at(across), viewport.y_at(down)


def inside(points):
    return points[((points > 1) & (points < (WIDTH - 1, HEIGHT - 1))).all(axis=1)]


def winners(field, across, down):
    z = field.plane.grid(field.viewport.x_at(across), field.viewport.y_at(down))
    return field.classifier.votes(z).argmax(axis=0)


def true_boundary(field):
    """Where the prediction changes between neighbours on a grid of half pixels."""
    across, down = np.arange(-1.9, WIDTH + 2, FINE), np.arange(-1.9, HEIGHT + 2, FINE)
    winner, found = winners(field, across, down), []
    for axis, half in ((1, (FINE / 2, 0)), (0, (0, FINE / 2))):
        row, column = np.diff(winner, axis=axis).nonzero()
        found.append(np.column_stack([across[column], down[row]]) + half)
    return np.vstack(found)


def assert_within_a_pixel(field):
    lines, truth = field.boundary(), true_boundary(field)
    shares = np.linspace(0, 1, 20)[:, None, None]
    drawn = np.vstack(
        [(line[:-1] + shares * np.diff(line, axis=0)).reshape(-1, 2) for line in lines]
    )
    # A region thinner than the grid may be real: look closely round whatever seems out of place.
    for x, y in inside(drawn)[KDTree(truth).query(inside(drawn))[0] >= 1]:
        near = np.linspace(-0.7, 0.7, 100)
        assert np.ptp(winners(field, x + near, y + near)), "drawn where there is no boundary"
    assert KDTree(drawn).query(inside(truth))[0].max() < 1, "some of the boundary is missing"
    # Every line ends at the edge of the view or where another goes on.
    ends = np.vstack([line[[0, -1]] for line in lines])
    assert (KDTree(ends).query(inside(ends), k=2)[0][:, 1] < 0.01).all(), "there is a gap"


def test_weights_from_the_board_draw_their_line_and_circle():
    (line,) = field(by_hand(1, [-3, 1, 1]), view(5)).boundary()
    np.testing.assert_allclose(sum(in_units([line], view(5))), 3)
    (circle,) = field(by_hand(2, [-1, 0, 0, 1, 0, 1]), view(2)).boundary()
    np.testing.assert_allclose(np.hypot(*in_units([circle], view(2))), 1, atol=0.002)
    np.testing.assert_array_equal(circle[0], circle[-1])


@pytest.mark.parametrize(
    ("name", "classes", "degree", "settings"),
    [
        ("moons", 2, 3, {"threshold": 0.9}),
        ("moons", 2, 10, {"lam": 1e-4}),
        ("xor", 2, 2, {"loss": "squared"}),
        ("circles", 3, 4, {}),
        ("spirals", 4, 6, {"multiclass": "ovr"}),
        ("blobs", 7, 3, {"multiclass": "ovr", "balance": "threshold"}),
        ("blobs", 10, 1, {}),
        ("spirals", 10, 10, {}),
    ],
)
def test_within_a_pixel_in_both_directions_at_any_zoom(name, classes, degree, settings):
    classifier = solved(generated(name, classes=classes, degree=degree, **settings)).classifier
    for reach in (300, 60, 12):
        assert_within_a_pixel(field(classifier, view(reach, 0.013 * reach, 0.007 * reach)))
    viewport = view(5)
    for _ in range(4):
        assert_within_a_pixel(shown := field(classifier, viewport))
        lines = shown.boundary()
        # Close in on a junction, where there is one.
        places = inside(np.vstack([line[[0, len(line) // 2]] for line in lines]))
        (x,), (y,) = in_units([places[-1:]], viewport)
        viewport = view((viewport.top - viewport.bottom) / 200, x, y)


@pytest.mark.parametrize(
    ("classifier", "reach"),
    [
        (by_hand(2, [-1, 0, 0, 1, 0, 1]), 100),
        (by_hand(2, [-1, 0, 0, 1, 0, 0]), 100),
        (by_hand(2, [0, 0, 0, 0, 1, 0]), 5),
        (by_hand(3, [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]), 5),
        (by_hand(1, [0, 1, 0.3], [0.03, 0, 0], [0, -1, -0.3]), 5),
    ],
    ids=["tiny island", "thin stripe", "crossing", "flat at zero", "sliver of a third class"],
)
def test_shapes_that_a_coarse_grid_would_miss(classifier, reach):
    assert_within_a_pixel(field(classifier, view(reach, 0.003 * reach)))


def test_zero_weights_and_overflowing_scores_draw_nothing_wrong():
    assert field(by_hand(1, *np.zeros((3, 3))), view(5)).boundary() == []
    shown = field(solved(generated(degree=10)).classifier, view(1e90))
    assert np.isfinite(shown.z).all()
    assert all(np.isfinite(line).all() for line in shown.boundary())


@pytest.mark.parametrize("labels", [(3, 4), (0, 2), (0, 1, 3), tuple(range(10))])
@pytest.mark.parametrize("multiclass", ["softmax", "ovr"])
def test_a_region_belongs_to_its_points_class_and_empty_classes_own_none(labels, multiclass):
    angles = 2 * np.pi * np.arange(len(labels)) / len(labels)
    x = 3 * np.column_stack([np.cos(angles), np.sin(angles)])
    classifier = solved(given(x, labels, multiclass=multiclass)).classifier
    assert tuple(classifier.predict(classifier.scores(x))) == labels
    assert set(classifier.predict(field(classifier, view(5)).z).flat) == set(labels)


def test_an_island_between_grid_lines_is_found_by_the_point_in_it():
    viewport = view(5)
    # A circle of 1.2 pixels in the middle of a cell.
    x, y, radius = viewport.x_at(100.0), viewport.y_at(80.0), 1.2 * 10 / HEIGHT
    island = field(by_hand(2, [radius**2 - x * x - y * y, 2 * x, 2 * y, -1, 0, -1]), viewport)
    assert not island.boundary()
    probes = island.probes(np.array([99.0, 0, x]), np.array([0, 0, y]))
    line = np.vstack(island.boundary((probes, np.array([0, 0, 1]))))
    np.testing.assert_allclose(np.hypot(*(line - (100, 80)).T), 1.2, atol=0.1)
