import re
import tomllib
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QPlainTextEdit

from dicebeast import __version__
from dicebeast_desktop.shell.about import show_about
from dicebeast_desktop.shell.licences import all_as_text, licences, requirements

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_about_shows_the_version_and_the_chosen_licence(window):
    show_about(window)
    (dialog,) = [each for each in window.findChildren(QDialog) if each.isVisible()]
    assert any(PROJECT["version"] in each.text() for each in dialog.findChildren(QLabel))
    titles, reader = dialog.findChild(QListWidget), dialog.findChild(QPlainTextEdit)
    assert reader.toPlainText() == (ROOT / "LICENSE").read_text(encoding="utf-8").strip()
    titles.setCurrentRow(list(licences()).index("Qt and PySide6"))
    # The LGPL asks for both texts.
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in reader.toPlainText()
    assert "GNU GENERAL PUBLIC LICENSE" in reader.toPlainText()
    assert __version__ == PROJECT["version"]


def test_every_dependency_has_a_licence_and_no_development_tool_is_listed():
    names = {name.lower().replace("_", "-") for name in requirements()}
    direct = {re.split("[<>=]", line)[0].lower() for line in PROJECT["dependencies"]}
    assert direct | {"mako", "pydantic-core", "shiboken6"} <= names
    assert names.isdisjoint({"pytest", "pyinstaller", "mypy"})
    assert [
        title for title, text in licences().items() if "licen" not in text.lower() and "Copyright" not in text
    ] == []


def test_the_shipped_file_credits_the_data_and_the_native_libraries():
    text = all_as_text()
    owed = ("Pokémon Showdown", "2019 hsahovic", "Python Software Foundation", "SQLite", "HarfBuzz", "libwebp", "ICU")
    assert [name for name in owed if name not in text] == []
