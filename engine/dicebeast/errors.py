"""Errors whose message is a plain sentence, fit to show to a GM."""


class DicebeastError(Exception):
    """Anything that the user can be told and can put right."""


class IllegalAction(DicebeastError):
    """The rules do not allow this action now. The battle is unchanged."""


class NotFound(DicebeastError):
    """A name or reference matches nothing in the campaign."""


class CampaignError(DicebeastError):
    """A campaign file cannot be opened or written."""


def require(truth: bool, otherwise: str) -> None:
    """Raises IllegalAction with this message unless it is so."""
    if not truth:
        raise IllegalAction(otherwise)
