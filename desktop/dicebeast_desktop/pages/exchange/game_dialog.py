"""The preview of a Pokémon Essentials game."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from dicebeast.campaign.edits import Edit
from dicebeast.exchange.essentials.folder import Game
from dicebeast.exchange.essentials.game_import import preview_game
from dicebeast.exchange.preview import Preview
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ClashChoice, ImportDialog
from dicebeast_desktop.widgets import column

_ADVICE = (
    "Moves, abilities and items take their numbers from the game, and their effects from the library or their "
    "FunctionCode. One Undo takes it all back."
)


class GameDialog(ImportDialog):
    """Previews a PBS folder, or one of its files."""

    def __init__(self, controller: CampaignController, parent: QWidget, game: Game) -> None:
        super().__init__(controller, parent, f"Import a fan game: {game.name}", _ADVICE)
        self._game = game
        self._clash = ClashChoice("If the campaign has its own:", "skip", self._refresh)
        self._whole = QCheckBox("Import the folder's other files too", self)
        self._whole.setVisible(bool(game.chosen) and len(game.files) > 1)
        self._whole.toggled.connect(lambda: self._refresh())
        self.lay_out(column(self.results), self._whole, self._clash)
        self._refresh()

    def show_preview(self, preview: Preview) -> None:
        super().show_preview(replace(preview, warnings=[*map(str, preview.settings), *preview.warnings]))
        has_types = any(file.kind == "types" for file in self._game.files) and self.content.of_kind("species")
        if has_types or any(entry.status == "skip" for entry in preview.entries):
            self._clash.show()

    def tally(self, preview: Preview) -> str:
        pictures = f"  ·  {counted(len(preview.pictures), 'picture')}" if preview.pictures else ""
        return super().tally(preview) + pictures

    def show_result(self, edit: Edit) -> None:
        if species := next((record for record in edit.put if record.kind == "species"), None):
            self.controller.go("Species", species.id)
        else:
            super().show_result(edit)

    def _refresh(self) -> None:
        game = replace(self._game, chosen="") if self._whole.isChecked() else self._game
        self.work_out(partial(preview_game, self.controller.system, self.content, game, self._clash.clash))
