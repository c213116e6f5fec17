"""Faults that raise nothing: a programmer's words on screen, typed text read as markup, and records gone astray."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel, QTabBar, QTextBrowser

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.references import references

MARKUP, AMPERSAND = "<b>zq", "a&b"  # the monkey types these, and they must be shown as typed
_PROGRAMMERS_WORDS = re.compile(
    r"Traceback|\b[A-Z]\w+(Error|Exception)\b|\[Errno|\bobject at 0x|\b[0-9a-f]{32}\b"  # Python's, and ids
    r"|validation error|Value error|Input should|(String|Tuple|List) should|Field required|Extra inputs|pydantic"
    r"|\[SQL|sqlite|sqlalche|constraint failed"
)
_ID_OR_FIELD = re.compile(r"(?<![\w/\\.-])[a-z]+(_[a-z]+)+\b|\bNone\b")


def faults_shown(widgets):
    """What is wrong with the words on these widgets."""
    for widget in widgets:
        if tip := widget.toolTip():
            yield from _faults_in(_as_shown(tip, Qt.TextFormat.AutoText), tip)
        if isinstance(widget, QLabel):
            text = widget.text()
            yield from _faults_in(_as_shown(text, widget.textFormat()), text)
            if _is_error(widget) and _ID_OR_FIELD.search(text):
                yield f"An error names an id or a field: {text}"
        elif isinstance(widget, QTextBrowser):
            text = widget.toPlainText()
            if "zq" in text.replace(MARKUP, ""):
                yield f"Typed text is read as markup in {type(widget).__name__}"
        elif isinstance(widget, QAbstractButton):
            yield from faults_on_button(widget.text())
        elif isinstance(widget, QTabBar):
            for tab in range(widget.count()):
                yield from faults_on_button(widget.tabText(tab))


def faults_on_button(text):
    """For buttons, tabs and menu entries, where a lone & is not shown."""
    if AMPERSAND in text:
        yield f"A typed & is read as a shortcut: {text}"
    yield from _faults_in(text, text)


def faults_in_records(campaign):
    """Every reference must lead to a record, and the file must hold what the window shows."""
    for record in campaign:
        for kind, wanted in references(record):
            if wanted not in campaign.of_kind(kind):
                yield f"A {record.kind} refers to a missing {kind}"
        if record.kind == "creature" and not record.species:
            yield "A creature has no species"
    with Campaign.open(_copy_of(campaign)) as saved:
        for kind in campaign.system.models:
            if dict(saved.of_kind(kind)) != dict(campaign.of_kind(kind)):
                yield f"The file and the window differ in a {kind}"


def _copy_of(campaign):
    campaign.save_copy(copy := campaign.path.with_name(f"Copy of {campaign.path.name}"))
    return copy


def _faults_in(shown, source):
    if _PROGRAMMERS_WORDS.search(shown):
        yield f"A programmer's words are shown: {shown}"
    if MARKUP in source and MARKUP not in shown:
        yield f"Typed text is read as markup: {source}"


def _as_shown(text, form):
    # Qt's own guess is not in PySide: it takes text for HTML if a tag comes before the first line break.
    rich = form == Qt.TextFormat.RichText or (form == Qt.TextFormat.AutoText and re.match(r".*<\w+[ >]", text))
    return QTextDocumentFragment.fromHtml(text).toPlainText() if rich else text


def _is_error(label):
    return label.property("role") == "error" or label.window().inherits("QMessageBox")
