"""The files that the monkey opens, imports and drops. All are in a folder of its own."""

import shutil
from pathlib import Path

from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFileDialog

from dicebeast.content.records import Trainer
from dicebeast.exchange import rules_file, team_file
from dicebeast.exchange.tables import export_table, table_models
from helpers import fan_game
from helpers.window.sounds import beep


class Files:
    """One file of each kind that Dicebeast reads, made from a campaign, and whatever the monkey has saved since."""

    def __init__(self, campaign, folder, chance):
        self._folder, self._chance = folder, chance
        system, pictures = campaign.system, folder / "pictures"
        pictures.mkdir(parents=True)
        image = QImage(32, 32, QImage.Format.Format_ARGB32)
        image.fill(QColor("teal"))
        for name in ["a&b", *[each.name for each in campaign.of_kind("species").values()][:3]]:
            image.save(str(pictures / f"{name}.png"))
        shutil.copy(pictures / "a&b.png", folder)
        shutil.make_archive(str(folder / "pictures"), "zip", pictures)
        for model in table_models(system):
            (folder / f"{model.kind}.csv").write_bytes(export_table(system, campaign, model.kind))
        for trainer in campaign.all(Trainer)[:1]:
            team = team_file.write_team_file(system, campaign, trainer, campaign.picture)
            (folder / f"team{team_file.SUFFIX}").write_bytes(team)
        (folder / f"rules{rules_file.SUFFIX}").write_bytes(rules_file.write_rules_file(system, campaign))
        (folder / "untidy.csv").write_text("Name;Type;HP;Odd\n<b>zq;Fire;12;x\na&b;Wood;lots\n;;\n", encoding="utf-8")
        (folder / "paste.txt").write_text("<b>zq (Pikachu) @ a&b\nLevel: 7\n- Tackle\n- Nothing\n", encoding="utf-8")
        (folder / "cry.wav").write_bytes(beep())
        (folder / "broken.xlsx").write_bytes(b"PK\x03\x04 and no more")
        self._folders = [pictures, fan_game.write_game(folder / "game", fan_game.CURRENT)]

    def any(self):
        return self._chance.choice(self._files() + self._folders)

    def answer(self, chooser):
        """A path for this file chooser: nearly always of a kind that it asks for."""
        if chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            return self._folder / f"saved {len(self._files())}.{chooser.defaultSuffix()}"
        if chooser.fileMode() == QFileDialog.FileMode.Directory:
            return self._chance.choice(self._folders)
        asked = chooser.nameFilters()[0].replace(")", " ")
        fitting = [path for path in self._files() if f"*{path.suffix} " in asked]
        return self._chance.choice(fitting if fitting and self._chance.random() < 0.9 else self._files())

    def _files(self):
        return sorted(filter(Path.is_file, self._folder.iterdir()))
