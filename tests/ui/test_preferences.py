from pathlib import Path

from PySide6.QtCore import QStandardPaths

from logitlab.ui.preferences import Preferences


def test_dialogs_start_in_the_last_folder_or_else_in_documents(home, tmp_path, monkeypatch):
    documents, last = tmp_path / "文档", tmp_path / "lectures"
    asked = {QStandardPaths.StandardLocation.DocumentsLocation: str(documents)}
    monkeypatch.setattr(QStandardPaths, "writableLocation", asked.get)
    preferences = Preferences(home)
    assert preferences.folder() == Path.home()
    documents.mkdir()
    assert preferences.folder() == documents
    preferences.keep("folder", str(last))
    assert preferences.folder() == documents
    last.mkdir()
    assert preferences.folder() == last
