"""The built-in deck, given with a clicker."""

import pytest


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_page_down_alone_plays_and_turns_every_lesson(user, language):
    user.window.set_language(language)
    user.come_back()
    user.keys("Ctrl+L", "F5")
    user.come_back()
    for position, scene in enumerate(user.store.document.deck):
        assert user.store.document.position == position
        assert any("一" <= letter <= "龥" for letter in scene.caption) == (language == "zh_CN")
        assert not user.player.running
        if scene.staging.waits:
            assert user.store.frame.step == 0
            user.keys("PgDown")
            assert user.player.playing and user.store.document.position == position
        user.keys("PgDown")
    user.window.set_language("en")
    user.settle()
