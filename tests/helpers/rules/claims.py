"""What a library's records say of themselves: how much of each plays without the GM."""

IN_FULL, IN_PART, BY_THE_GM, IDLE = "in full", "with a reminder", "left to the GM", "nothing in battle"


def claim_of(record):
    """For a move, an ability, or an item as it is held."""
    if record.kind == "move":
        reminder = any(effect.effect == "gm" for effect in record.effects)
        return BY_THE_GM if record.gm_decides else IN_PART if reminder else IN_FULL
    if record.rules:
        return IN_PART if record.reminder else IN_FULL
    return BY_THE_GM if record.reminder else IDLE


def claiming(content, kind, *claims):
    return [record for record in content.of_kind(kind).values() if claim_of(record) in claims]
