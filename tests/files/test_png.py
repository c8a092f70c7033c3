from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from logitlab.files import png
from logitlab.files.sources import load_source
from logitlab.model.support.errors import InputError


@pytest.fixture
def picture():
    buffer = BytesIO()
    Image.new("RGB", (4, 4), "red").save(buffer, "PNG")
    return buffer.getvalue()


@pytest.fixture
def reopen(tmp_path):
    def through_a_file(content):
        (tmp_path / "a.png").write_bytes(content)
        return load_source(str(tmp_path / "a.png")).current

    return through_a_file


def test_a_large_scene_replaces_an_earlier_one_and_spoils_no_pixel(picture, reopen):
    scene = load_source("moons", recipe={"points": 150_000}).current
    earlier = png.with_scene(picture, load_source("xor").current, embed_data=False)
    carrying = png.with_scene(earlier, scene, embed_data=False)
    np.testing.assert_array_equal(reopen(carrying).experiment.data.x, scene.experiment.data.x)
    Image.open(BytesIO(carrying)).verify()
    assert Image.open(BytesIO(carrying)).getpixel((0, 0)) == (255, 0, 0)


def test_a_table_is_embedded_only_when_asked(picture, reopen, tmp_path):
    table = tmp_path / "patients.csv"
    table.write_text("age,dose,cured\n30,1.5,no\n41,2.5,yes\n52,0.5,no\n")
    scene = load_source(str(table)).current
    withheld = png.with_scene(picture, scene, embed_data=False)
    assert len(withheld) == len(picture) + 12  # one empty chunk
    with pytest.raises(InputError, match="rows were left out"):
        reopen(withheld)
    assert len(reopen(png.with_scene(picture, scene, embed_data=True)).experiment.data) == 3


def test_other_pictures_say_why_they_do_not_open(picture, reopen, monkeypatch):
    ours = png.with_scene(picture, load_source("moons").current, embed_data=False)
    spoiled = ours[:-200] + bytes(9) + ours[-191:]
    for content, why in [(picture, "no experiment"), (ours[:-50], "short"), (spoiled, "damaged")]:
        with pytest.raises(InputError, match=why):
            reopen(content)
    monkeypatch.setattr(png, "MAX_SCENE_BYTES", 1000)
    with pytest.raises(InputError, match="cannot carry more"):
        reopen(ours)


def test_the_chunk_is_unsafe_to_copy_and_the_old_one_still_opens(picture, reopen, monkeypatch):
    scene = load_source("xor").current
    assert b"loGL" in png.with_scene(picture, scene, embed_data=False)
    monkeypatch.setattr(png, "SCENE_CHUNK", b"loGl")
    old = png.with_scene(picture, scene, embed_data=False)
    np.testing.assert_array_equal(reopen(old).experiment.data.x, scene.experiment.data.x)
