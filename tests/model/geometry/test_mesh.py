"""The camera, and sheets cut into strips."""

import numpy as np
import pytest

from logitlab.model.geometry.camera import TALL, Camera, Space
from logitlab.model.geometry.mesh import Mesh

CORNERS = np.array(np.meshgrid([-1, 1], [-1, 1], [0, 1]), float).reshape(3, -1)


@pytest.mark.parametrize(
    ("azimuth", "elevation", "right", "up"),
    [
        (0, 90, 0.5, -1),  # from above it is the canvas
        (0, 0, 0.5, TALL / 2),
        (90, 0, -1, TALL / 2),
        (180, 30, -0.5, 1 / 2 + TALL / 2 * 3**0.5 / 2),
    ],
)
def test_a_known_point_lands_where_it_should(azimuth, elevation, right, up):
    place = Space((0, 8, 10, 20), -3, 5).place(*np.array([[6.0], [10], [5]]))
    pixel = Camera(azimuth, elevation, 400 + 300j, 100).pixels(place)
    assert pixel == pytest.approx([400 + 100 * right + 1j * (300 - 100 * up)])


@pytest.mark.parametrize("elevation", [0, 26, 90])
def test_the_box_keeps_its_size_and_stays_in_its_room_as_it_turns(elevation):
    cameras = [Camera(turn, elevation).fitted(10, 20, 300, 200) for turn in range(-180, 180, 15)]
    assert len({camera.scale for camera in cameras}) == 1
    pixels = np.array([camera.pixels(CORNERS) for camera in cameras])
    assert abs(pixels.real - 160).max() < 150.001 and abs(pixels.imag - 120).max() < 100.001


def areas(strips):
    polygons = np.split(strips.corners, strips.sizes.cumsum()[:-1])
    return np.array([abs((p.conj() * np.roll(p, 1)).imag.sum()) / 2 for p in polygons])


@pytest.mark.parametrize("azimuth", [0, -30, 45, 90, 177])
def test_strips_cover_the_floor_once_and_are_cut_exactly_at_a_height(azimuth):
    mesh = Mesh(lambda u, v: (u * u + v * v)[None], Camera(azimuth, 90), 40, 80)
    assert areas(mesh.strips(-1, 3, overlap=False)).sum() == pytest.approx(4, rel=1e-3)
    assert areas(mesh.strips(0, 0.5, overlap=False)).sum() == pytest.approx(np.pi / 2, rel=0.01)


def test_of_crossing_sheets_each_is_highest_on_its_own_side():
    def sheets(u, v):
        return 0.5 + 0.2 * np.array([u - 0.5, 0.5 - u])

    mesh = Mesh(sheets, Camera(-30, 90), 40, 80, only_highest=True)
    strips = mesh.strips(0, 1, overlap=False)
    assert np.bincount(strips.sheets, areas(strips)) == pytest.approx([1, 3], rel=0.01)


def test_a_ridge_hides_what_is_behind_and_under_it_but_not_itself():
    def ridge(u, v):
        return 0.9 * np.exp(-20 * v * v)[None]

    mesh = Mesh(ridge, Camera(0, 20, 0j, 300), 60, 60)
    behind, under, before, above = (0, 0.6, 0.1), (0, 0, 0.3), (0, -0.6, 0.1), (0, 0.6, 0.95)
    hidden = mesh.hides(np.array([behind, under, before, above]).T, 0.03)
    assert hidden.tolist() == [True, True, False, False]
    v = np.linspace(-1, 0, 50)
    assert not mesh.hides(np.array([0 * v, v, ridge(v, v)[0]]), 0.03).any()
