"""Brings the rows on the clipboard into the campaign: all of them, or none."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QApplication, QWidget

from dicebeast.content.fields import Named
from dicebeast.errors import DicebeastError
from dicebeast.exchange.preview import Preview
from dicebeast.exchange.table_import import paste_rows
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import message

_PROBLEMS_SHOWN = 12


def paste_from_clipboard(
    controller: CampaignController, parent: QWidget, kind: str, done: Callable[[Sequence[Named], str], None]
) -> None:
    """Imports the clipboard's rows, and gives `done` the records and a summary; or says why it cannot."""

    def take(preview: Preview) -> None:
        if problems := preview.problem_lines():
            more = [f"… and {len(problems) - _PROBLEMS_SHOWN:,} more."] if len(problems) > _PROBLEMS_SHOWN else []
            message(parent, "Nothing was pasted.", "\n".join([*problems[:_PROBLEMS_SHOWN], *more]))
        elif not preview.ready:
            done((), "Those rows are the same as the campaign's.")
        elif controller.apply(preview.edit):
            done(preview.ready, " ".join([f"✓ Pasted {preview.summary()}.", *preview.warnings]))

    text = QApplication.clipboard().text()
    if not text.strip():
        message(parent, "There is nothing to paste.", "Copy some rows from this table or from a spreadsheet first.")
        return
    try:
        keeping_both = paste_rows(controller.system, controller.campaign, kind, text, "keep both")
    except DicebeastError as error:
        message(parent, str(error), "Nothing was pasted.")
        return
    clashes = sum(entry.status != "new" for entry in keeping_both.entries)
    if keeping_both.problems or not clashes:
        take(keeping_both)
        return
    rows = counted(clashes, "pasted row has", "pasted rows have")
    box = message(parent, f"{rows} a name that is in the campaign already.", question=True)
    keep, replace = (box.addButton(way, box.ButtonRole.AcceptRole) for way in ("Keep both", "Replace"))
    keep.clicked.connect(lambda: take(keeping_both))
    replace.clicked.connect(lambda: take(paste_rows(controller.system, controller.campaign, kind, text, "replace")))
