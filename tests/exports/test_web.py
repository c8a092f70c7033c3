import base64
import json
import re
import shutil
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

import logitlab
from logitlab.files.document import save_document
from logitlab.model.data.recipe import Recipe
from logitlab.model.training.experiment import Experiment
from logitlab.model.training.scene import Document, Scene
from logitlab.model.training.settings import Settings

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 700}
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
MARKUP = '</script><img src=x onerror="document.title=1"><!-- & $title'


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens a file. Any error, refusal by its own policy or further request fails the test."""
    tab, troubles, asked = browser.new_page(), [], []
    tab.on("pageerror", lambda error: troubles.append(error))
    tab.on("console", lambda message: troubles.append(message.text))
    tab.on("request", lambda request: asked.append(request.url))

    def open_file(path, size=DESKTOP):
        tab.set_viewport_size(size)
        tab.goto(path.as_uri())
        return tab

    yield open_file
    tab.close()
    assert not troubles and len([url for url in asked if not url.startswith("data:")]) == 1


def seen(tab):
    """The first pane, as the browser draws it."""
    tab.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    shot = tab.locator("#board img").first.screenshot()
    return np.asarray(Image.open(BytesIO(shot)).convert("RGB"), float)


def data_in(path):
    return json.loads(re.search(r'application/json">(.*?)</script>', path.read_text("utf-8"))[1])


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_sliders_show_the_picture_of_that_step_and_value(export, visit, size):
    lambdas, options = (0, 3, 30, 100, 300), ("--content", "canvas")
    compare = ("--compare", "lambda=" + ",".join(map(str, lambdas)))
    tab = visit(export("moons", "x.html", "--steps", 3, *compare, *options), size)
    chosen, stills, shown = [(1, 0), (3, 0), (3, 4)], [], []
    for step, place in chosen:
        tab.locator("#step").fill(str(step))
        tab.locator("#value").fill(str(place))
        shown.append(seen(tab))
        given = ("--steps", step, "--lambda", lambdas[place], "--size", "600x470", "--no-caption")
        still = Image.open(export("moons", "x.png", *given, "--font-size", 9.75, *options))
        stills.append(np.asarray(still.resize((60, 47), Image.Resampling.BOX), float))
        assert tab.get_attribute("#value", "aria-valuetext") == f"λ = {lambdas[place]}"
        loss = logitlab.fit("moons", steps=step, lam=lambdas[place]).report["loss"]
        assert f"J = {loss:.4f}" in tab.get_attribute("#board img", "alt")
    for place, picture in enumerate(shown):
        small = Image.fromarray(picture.astype("uint8")).resize((60, 47), Image.Resampling.BOX)
        errors = [abs(still - small).mean() for still in stills]
        assert np.argmin(errors) == place and errors[place] < 3
    assert tab.evaluate("document.documentElement.scrollWidth") == size["width"]


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_panes_stack_on_a_phone_and_the_controls_stay_in_reach(export, visit, size):
    tab = visit(export("moons", "x.html", "--steps", 2), size)
    canvas, loss, _ = (image.bounding_box() for image in tab.locator("#board img").all())
    assert (loss["y"] >= canvas["y"] + canvas["height"] - 1) == (size == PHONE)
    play = tab.locator("#play").bounding_box()
    assert play["y"] + play["height"] <= size["height"] and play["height"] >= 44


def test_the_keyboard_steps_and_plays(export, visit):
    tab = visit(export("moons", "x.html", "--steps", 3))
    last = seen(tab)
    tab.keyboard.press("ArrowLeft")
    assert tab.inner_text("#step-name") == "step 2" and abs(seen(tab) - last).mean() > 0.3
    tab.keyboard.press("Tab")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Home")
    assert tab.inner_text("#step-name") == "step 0"
    tab.keyboard.press("Space")
    tab.locator("#step-name", has_text="step 3").wait_for()
    assert tab.inner_text("#play") == "Play" and np.array_equal(seen(tab), last)


def test_a_deck_has_its_words_as_text_and_no_notes(export, visit, tmp_path):
    scene = Scene(Experiment.generated(Recipe(), Settings(optimizer="newton")))
    run = scene.run()
    run.solve()
    deck = (
        replace(scene, title=MARKUP, caption=MARKUP, notes="for my eyes"),
        replace(scene.at(run.frame()), title="Solved", caption=r"It is $\frac{1}{2}$ here."),
    )
    save_document(tmp_path / "x.logitlab", Document(scene, deck))
    path = export(tmp_path / "x.logitlab", "x.html", "--deck")
    assert b"for my eyes" not in path.read_bytes()
    tab = visit(path)
    assert tab.title() == tab.inner_text("#title") == tab.inner_text("#caption") == MARKUP
    assert tab.inner_text("#step-name") == "step 0"
    tab.keyboard.press("PageDown")
    assert tab.inner_text("#title") == "Solved" and tab.locator("#controls").is_hidden()
    assert seen(tab).std() > 10 and tab.locator("#caption img").bounding_box()["width"] > 5


def test_a_table_stays_out_and_its_names_stay_text(export, visit, write_table):
    rows = [(1.23456, 2, "a"), (2, 1, "a"), (3, 3, "b"), (4, 2.5, "b")]
    table = write_table("</script><b>,y,label", rows)
    path = export(table, "x.html", "--steps", 2)
    text = path.read_text("utf-8")
    assert "1.23456" not in text and table.stem not in text
    for address in data_in(path)["pictures"]:
        picture = base64.b64decode(address.partition(",")[2])
        assert picture[8:16] == b"WEBPVP8 "  # the plain kind, which has no room for metadata
    assert "</script><b>" in visit(path).locator("#board img").last.get_attribute("alt")


def test_the_default_scene_is_under_3_mb(export):
    path = export("moons", "x.html")
    names = [moment["name"] for moment in data_in(path)["sheets"][0]["tracks"][0]["moments"]]
    assert path.stat().st_size < 3_000_000
    assert len(names) >= 24 and names[:2] == ["step 0", "step 1"] and names[-1] == "solved"


def test_python_makes_a_slider_whose_runs_stay_in_step_though_one_diverges(tmp_path):
    fit = logitlab.fit("moons", loss="squared", steps=9)
    fit.export(tmp_path / "x.html", compare={"rate": [0.01, 100]}, content="loss")
    tracks = data_in(tmp_path / "x.html")["sheets"][0]["tracks"]
    assert [track["name"] for track in tracks] == ["α = 0.01", "α = 100"]
    for track in tracks:
        assert [moment["name"] for moment in track["moments"]] == [f"step {k}" for k in range(10)]
