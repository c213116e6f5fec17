"""Lines of the log in the words of version 0.1.0, for comparing with what it recorded."""

import re


def as_released(sentence):
    """Fakemon's damage line has been reworded since. It is put back, so that its numbers are still compared."""

    def released(found):
        total, dice, faces, sixes = found.groups()
        return f"Damage {dice} {faces.replace(' and', ',')}{' (a 6 adds nothing)' if sixes else ''}: {total}"

    return re.sub(r"^Damage: (\d+) on (\d+d6) \(([^;)]+)(; a 6 adds nothing)?\)", released, sentence)
