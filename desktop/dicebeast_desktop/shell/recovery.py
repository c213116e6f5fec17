"""Saving a copy of a campaign, and the remedies offered when its file is damaged, lost or cannot be written."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox

from dicebeast.campaign.backups import Backup
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.faults import CannotOpen, CannotSave, Damaged, FileLost
from dicebeast.campaign.salvage import Salvaged, newest_sound_backup, salvage
from dicebeast.campaign.tables import SUFFIX
from dicebeast.errors import DicebeastError
from dicebeast.words import counted, listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.widgets import busy, message
from dicebeast_desktop.widgets.files import CAMPAIGNS, choose_save

# Writes a campaign to the path, and returns anything that the GM should be told about it.
Writer = Callable[[Path], str]


def save_copy(controller: CampaignController, window: MainWindow) -> None:
    def save(copy: Path) -> None:
        with busy():
            missing = controller.campaign.database.save_copy(copy)
        if missing:
            message(window, _without_pictures(missing))

    choose_save(window, window.settings, "Save a copy", CAMPAIGNS, f"{controller.campaign.name} copy{SUFFIX}", save)


def restore(window: MainWindow, backup: Backup, name: str) -> None:
    _continue_in_new_file(window, name, lambda copy: _without_pictures(backup.restore(copy)))


def offer_remedy(window: MainWindow, box: QMessageBox, error: DicebeastError) -> None:
    """Adds buttons to an error's message box: carry on in a copy, restore a backup, or salvage."""
    if isinstance(error, CannotSave):
        copy = partial(_copy, window, error.path)
        _offer(box, "Carry on in a copy…", partial(_continue_in_new_file, window, f"{error.path.stem} copy", copy))
        if isinstance(error, FileLost):
            _add_advice(box, "The copy will have everything that you have done until now.")
    elif isinstance(error, CannotOpen):
        with busy():
            backup = newest_sound_backup(error.path)
        if backup:
            restored = f"{error.path.stem} restored"
            _offer(box, f"Restore the backup of {_when(backup)}…", partial(restore, window, backup, restored))
        if isinstance(error, Damaged):
            rescue = partial(_salvage, error.path, backup)
            _offer(box, "Salvage…", partial(_continue_in_new_file, window, f"{error.path.stem} salvaged", rescue))
            _add_advice(box, _SALVAGE_WITH_BACKUP if backup else _SALVAGE_ALONE)


_SALVAGE_WITH_BACKUP = (
    "Or salvage it: that keeps all that can still be read, your latest work too, and takes the rest from the backup. "
    "Either way you get a new file, and this one stays as it is."
)
_SALVAGE_ALONE = (
    "There is no sound backup of this file here; File > Restore lists all the others. "
    "Salvage makes a new file of all that can still be read."
)


def warn_before_closing(window: MainWindow, error: DicebeastError, close: Callable[[], object]) -> None:
    box = message(window, str(error), question=True)
    offer_remedy(window, box, error)
    _add_advice(box, "If you close it anyway, your work will be only in its latest backup, under File > Restore.")
    _offer(box, "Close anyway", close, QMessageBox.ButtonRole.DestructiveRole)


def _continue_in_new_file(window: MainWindow, name: str, write: Writer) -> None:
    """Asks where to put a new campaign file, writes it, and opens it in place of the one that is open."""

    def write_and_open(copy: Path) -> None:
        with busy():
            notice = write(copy)
        window.close_campaign()
        window.open_campaign(copy)
        if notice:
            message(window, notice)

    choose_save(window, window.settings, "Keep the copy as", CAMPAIGNS, name + SUFFIX, write_and_open)


def _copy(window: MainWindow, source: Path, copy: Path) -> str:
    current = window.workspace.controller.campaign if window.workspace else None
    if current and current.path == source:
        return _without_pictures(current.database.save_copy(copy))
    with Campaign.open(source, read_only=True) as campaign:
        return _without_pictures(campaign.database.save_copy(copy))


def _salvage(damaged: Path, backup: Backup | None, copy: Path) -> str:
    return _salvage_report(salvage(damaged, copy, backup), backup)


def _salvage_report(salvaged: Salvaged, backup: Backup | None) -> str:
    def things(counts: Counter[str]) -> str:
        return listed(counted(count, "sheet" if thing == "record" else thing) for thing, count in (+counts).items())

    lines = ["The campaign is salvaged."]
    if backup and salvaged.restored.total():
        lines.append(f"Taken from the backup of {_when(backup)}: {things(salvaged.restored)}.")
    if salvaged.lost.total():
        lines.append(f"Lost: {things(salvaged.lost)}.")
    if salvaged.torn:
        lines.append("Part of the file could not be read at all, so look through the campaign for what is missing.")
    elif not salvaged.lost.total():
        lines.append("Everything else was read from the file itself.")
    return "\n".join(lines)


def _without_pictures(missing: int) -> str:
    return f"The copy lacks {counted(missing, 'picture')} that could no longer be read." if missing else ""


def _when(backup: Backup) -> str:
    return f"{backup.made.astimezone():%d %B %Y, %H:%M}"


def _add_advice(box: QMessageBox, advice: str) -> None:
    box.setText(f"{box.text()}\n\n{advice}")


def _offer(
    box: QMessageBox,
    text: str,
    do: Callable[[], object],
    role: QMessageBox.ButtonRole = QMessageBox.ButtonRole.AcceptRole,
) -> None:
    box.addButton(text, role).clicked.connect(lambda: do())
