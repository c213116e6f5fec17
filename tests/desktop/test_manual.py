import re

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QListWidget

from dicebeast.systems import SYSTEMS
from dicebeast_desktop.shell.manual import FOLDER, PICTURE_WIDTH, anchor_of, pages
from dicebeast_desktop.shell.page_list import PAGES
from helpers.window.clicks import click, control, top_dialog, trigger, type_into, words_on


def test_the_contents_list_every_page_and_every_link_leads_somewhere():
    assert set(pages()) == {path.stem for path in FOLDER.glob("*.md")} >= {*SYSTEMS, *(page.manual for page in PAGES)}
    links = {link for text in pages().values() for link in re.findall(r"\]\((?!http|#)([^)#]+)", text)}
    assert [link for link in links if not (FOLDER / link).is_file()] == []
    for name, text in pages().items():
        for page, anchor in re.findall(r"\]\((?:([\w-]+)\.md)?#([^)]+)\)", text):
            assert anchor in map(anchor_of, re.findall(r"^#+ (.+)", pages()[page or name], re.MULTILINE)), name


@pytest.mark.parametrize(("page", "heading"), [("Battle", "The Battle page"), ("Journal", "Journal")])
def test_f1_goes_to_the_page_for_the_screen(window, page, heading):
    click(window, "Try a battle")
    click(window, page)
    trigger(window, "Help for This Screen")
    assert heading in control(top_dialog(window), "Page").toPlainText().splitlines()[0]


@pytest.mark.parametrize(
    ("link", "heading"),
    [("encounters.md#the-aftermath", "The aftermath"), ("custom.md#the-workbench", "The workbench")],
)
def test_a_link_to_a_heading_scrolls_to_it(window, link, heading):
    trigger(window, "Manual")
    page = control(top_dialog(window), "Page")
    page.anchorClicked.emit(QUrl(link))
    assert page.cursorForPosition(QPoint(30, 8)).block().text() == heading


def test_a_picture_has_room_and_covers_no_text(window):
    trigger(window, "Manual")
    page = control(top_dialog(window), "Page")
    page.anchorClicked.emit(QUrl("battle.md"))
    document = page.document()
    room = document.documentLayout().blockBoundingRect(document.find("\ufffc").block())
    assert room.height() >= QImage(FOLDER / "images/battle.png").scaledToWidth(PICTURE_WIDTH).height() - 1


def test_search_narrows_the_pages(window):
    trigger(window, "Manual")
    manual = top_dialog(window)
    type_into(manual, "Search", "thief ball", enter=False)
    listed = control(manual, "Pages", QListWidget)
    assert (manual.page, listed.isRowHidden(list(pages()).index("coin"))) == ("same", True)
    type_into(manual, "Search", "zzzz", enter=False)
    assert "No page has" in words_on(manual)
