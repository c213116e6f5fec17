"""Which of a campaign's backups are kept."""

from collections.abc import Iterable
from functools import cache

from dicebeast.campaign.backups.backup import Backup, backups_in
from dicebeast.campaign.backups.parts import parts_in

# Days and weeks count only if they have a backup, so a long break from the game removes none.
RECENT, DAYS, WEEKS = 10, 14, 26
# A campaign's backups may take this many times the room of the largest of them, within these bounds.
TIMES_THE_LARGEST = 2.9
LEAST_ROOM, MOST_ROOM = 50_000_000, 5_000_000_000


def worth_keeping(backups: Iterable[Backup]) -> set[Backup]:
    """The most recent, and the first of each day and week: the campaign before that day's mistakes."""
    newest_first = sorted(backups, reverse=True)
    days = {backup.made.astimezone().date(): backup for backup in newest_first}
    weeks = {backup.made.astimezone().isocalendar()[:2]: backup for backup in newest_first}
    return {*newest_first[:RECENT], *list(days.values())[:DAYS], *list(weeks.values())[:WEEKS]}


def thin_out(newest: Backup) -> None:
    """Deletes the backups that are not worth keeping, then the oldest until the rest fit. `newest` always stays.

    A damaged backup takes no sound one's place. Whole files are slow to check, so they go only to make room.
    """
    folder = newest.path.parent
    parts, backups = parts_in(folder), backups_in(folder)
    part_sizes, is_sound = parts.sizes(), cache(parts.has)
    needs = {backup: manifest.parts if (manifest := backup.manifest()) else None for backup in backups}
    files = {backup for backup in backups if backup.is_file}
    sound = {backup for backup, names in needs.items() if names and all(map(is_sound, names))}
    wanted = {newest} | files | worth_keeping(sound) | worth_keeping(set(backups) - files)

    def size(backup: Backup, shared: Iterable[str] = ()) -> int:
        own = set(needs[backup] or ()).difference(shared)
        return backup.path.stat().st_size + sum(part_sizes.get(name, 0) for name in own)

    # By the largest and not the newest, so that deleting most of a campaign by mistake does not cost its backups.
    room = min(max(TIMES_THE_LARGEST * max(map(size, wanted)), LEAST_ROOM), MOST_ROOM)
    used: set[str] = set()
    for backup in sorted(backups, key=lambda each: (each == newest, each in sound | files, each.made), reverse=True):
        if backup == newest or (backup in wanted and size(backup, used) <= room):
            room -= size(backup, used)
            used.update(needs[backup] or ())
        else:
            backup.path.unlink(missing_ok=True)
    for name in part_sizes.keys() - used:
        parts.delete(name)
    for unfinished in folder.glob("*.partial"):
        unfinished.unlink(missing_ok=True)
