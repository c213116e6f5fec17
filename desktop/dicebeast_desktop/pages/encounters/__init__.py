"""Setting up fights: the quick battle, and the encounters that a campaign keeps."""

from dicebeast_desktop.pages.encounters.editor import EncounterEditor
from dicebeast_desktop.pages.encounters.quick import quick_battle

__all__ = ["EncounterEditor", "quick_battle"]
