"""Automatic backups, in the user's data folder. Backups of one campaign share whatever has not changed."""

from dicebeast.campaign.backups.backup import Backup, backups_in, backups_of, folder_for
from dicebeast.campaign.backups.making import back_up, before_upgrade
from dicebeast.campaign.backups.parts import parts_in

__all__ = ["Backup", "back_up", "backups_in", "backups_of", "before_upgrade", "folder_for", "parts_in"]
