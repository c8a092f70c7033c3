from PySide6.QtWidgets import QDialog, QLabel

from logitlab.ui.dialogs import keys


def listed(user):
    user.menu("keys")
    return [label.text() for label in user.dialog(QDialog).findChildren(QLabel)]


def test_the_list_names_each_key_as_the_system_does(user, monkeypatch):
    def as_on_a_mac(sequence):
        return sequence.toString().replace("Ctrl+", "⌘").replace("Shift+", "⇧")

    monkeypatch.setattr(keys, "key_name", as_on_a_mac)
    shown = listed(user)
    assert {"⌘-drag", "⌘+arrows", "⇧-click", "⌘S"} <= set(shown)
    assert not [text for text in shown if "Ctrl" in text]


def test_a_macbook_is_shown_the_key_that_it_has():
    def names(platform):
        return [key.toString() for key in keys.shortcuts("Del Backspace", platform)]

    assert names("win32") == ["Del", "Backspace"]
    assert names("darwin") == ["Backspace", "Del"]


def test_a_talk_needs_no_key_that_a_macbook_lacks(user):
    user.keys("Ctrl+K", "Ctrl+K", "Ctrl+Shift+Return")
    assert user.window.presenting
    user.keys("[")
    assert user.store.document.position == 0
    user.keys("]")
    assert user.store.document.position == 1


def test_every_key_is_listed_once_under_its_menu(user):
    shown = listed(user)
    for action in user.window.actions():
        if not action.shortcut().isEmpty() and not action.objectName().startswith("class-"):
            assert shown.count(keys.key_name(action.shortcut())) == 1, action.objectName()
    assert shown.index("Run") < shown.index("Solve") < shown.index("View")
