"""The dialogs that bring things into a campaign and send them out."""

from dicebeast_desktop.pages.exchange.exports import export_paste, export_rules, export_table, export_team_file
from dicebeast_desktop.pages.exchange.imports import add_library, import_file, import_game, paste_team, update_library

__all__ = [
    "add_library",
    "export_paste",
    "export_rules",
    "export_table",
    "export_team_file",
    "import_file",
    "import_game",
    "paste_team",
    "update_library",
]
