from dataclasses import replace

from logitlab.model.training.scene import Document
from tests.ui.user import generated


def test_the_timeline_holds_a_run_of_days(start):
    scene = generated().current
    scene = scene.at(scene.run().frame())
    user = start(Document(replace(scene, progress=scene.progress._replace(step=10**11))))
    user.menu("step")
    transport = user.window.desk.transport
    assert transport.readouts.values[0] == ("step", "100,000,000,001")
    assert transport.timeline.value() == transport.timeline.maximum() > 0
