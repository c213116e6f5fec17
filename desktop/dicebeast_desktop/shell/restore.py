"""File > Restore: every campaign's backups, by date and contents."""

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from dicebeast.campaign.backups import Backup, backups_of, folder_for
from dicebeast.errors import DicebeastError
from dicebeast.words import counted
from dicebeast_desktop.shell.recovery import restore
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.widgets import button, column, empty_page, label, named, new_dialog, row

_COUNTED = {"species": "species", "move": "moves", "trainer": "trainers", "creature": "creatures", "battle": "battles"}


def choose_backup(window: MainWindow) -> None:
    dialog = new_dialog(window, "Restore a backup", 900)
    backups = backups_of()
    if not backups:
        advice = "One is made whenever you open or close a campaign, and every ten minutes while it changes."
        dialog.setLayout(column(empty_page("No backups yet", advice, button("Close", dialog.reject)), margin=16))
        dialog.open()
        return

    def restore_chosen() -> None:
        backup = backups[tree.currentIndex().row()]
        dialog.accept()
        restore(window, backup, f"{backup.campaign} of {backup.made.astimezone():%Y-%m-%d}")

    # The open campaign's own come first.
    own = folder_for(window.workspace.controller.campaign.path) if window.workspace else None
    backups.sort(key=lambda backup: backup.path.parent != own)
    tree = named(QTreeWidget(), "Backups")
    tree.setHeaderLabels(["Backed up", "Campaign", "Contents"])
    tree.setRootIsDecorated(False)
    tree.setStyleSheet("QTreeView::item { padding: 5px 18px 5px 3px; }")
    tree.setMinimumHeight(320)
    tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
    tree.setColumnWidth(1, 240)
    for backup in backups:
        QTreeWidgetItem(tree, [f"{backup.made.astimezone():%a %d %b %Y, %H:%M}", backup.campaign, _holds(backup)])
    tree.setCurrentIndex(tree.model().index(0, 0))
    tree.itemActivated.connect(restore_chosen)
    promise = label("A backup is restored as a new file. The campaign itself stays as it is.", "muted", wrap=True)
    buttons = row(None, button("Cancel", dialog.reject), button("Restore to a copy…", restore_chosen, "primary"))
    dialog.setLayout(column(promise, tree, buttons, margin=16))
    dialog.open()


def _holds(backup: Backup) -> str:
    try:
        counts = backup.contents()
    except DicebeastError:
        return "Cannot be read"
    return (
        ", ".join(counted(counts[kind], kind, many) for kind, many in _COUNTED.items() if counts.get(kind)) or "Empty"
    )
