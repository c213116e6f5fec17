"""Sends tables and teams out of the campaign."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from dicebeast.content.fields import Named
from dicebeast.content.records import Trainer
from dicebeast.exchange import rules_file, tables, team_file
from dicebeast.exchange.files import write_file
from dicebeast.exchange.showdown import write_paste
from dicebeast.words import some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.team_dialogs import level_advice
from dicebeast_desktop.widgets import button, column, label, new_dialog, row, tick_box
from dicebeast_desktop.widgets.files import choose_save


def export_table(controller: CampaignController, parent: QWidget, kind: str) -> None:
    campaign, kinds = controller.campaign, controller.glossary.plural(kind)
    title = f"Export {kinds}"

    def choose(notes: bool) -> None:
        def save(path: Path) -> None:
            write_file(path, tables.export_table(controller.system, campaign, kind, notes))

        choose_save(parent, controller.settings, title, "Tables (*.csv)", f"{campaign.name} {kinds}.csv", save)

    _ask_about_notes(parent, title, campaign.all(tables.named_model(controller.system, kind)), choose)


def export_team_file(controller: CampaignController, parent: QWidget, trainer_id: str) -> None:
    campaign, title = controller.campaign, controller.say("Save a team file")
    trainer = campaign.get(Trainer, trainer_id)

    def choose(notes: bool) -> None:
        def save(path: Path) -> None:
            write_file(path, team_file.write_team_file(controller.system, campaign, trainer, campaign.picture, notes))

        kinds = controller.say("Team files (*{})", team_file.SUFFIX)
        choose_save(parent, controller.settings, title, kinds, trainer.name + team_file.SUFFIX, save)

    _ask_about_notes(parent, title, team_file.team_records(campaign, trainer), choose)


def export_rules(controller: CampaignController, parent: QWidget) -> None:
    def save(path: Path) -> None:
        write_file(path, rules_file.write_rules_file(controller.system, controller.campaign))

    kinds, name = f"Rules files (*{rules_file.SUFFIX})", controller.campaign.name + rules_file.SUFFIX
    choose_save(parent, controller.settings, "Export the rules", kinds, name, save)


def _ask_about_notes(parent: QWidget, title: str, records: Iterable[Named], then: Callable[[bool], None]) -> None:
    """Asks whether to include the GM's notes, if there are any, and passes the answer to `then`."""

    def go_on() -> None:
        dialog.accept()
        then(include.isChecked())

    if not (noted := [record.name for record in records if record.notes]):
        then(False)
        return
    dialog = new_dialog(parent, title, 480)
    words = "Include the GM's notes"
    include = tick_box(words, words, False, "Anyone who has the file can read them.")
    advice = f"There are GM's notes on {some(noted, 5)}. They stay out of the file unless you tick this."
    save = button("Save…", go_on, "primary")
    save.setDefault(True)
    buttons = row(None, button("Cancel", dialog.reject), save)
    heading = column(label(title, "title"), label(advice, "muted", wrap=True), spacing=2)
    dialog.setLayout(column(heading, include, buttons, spacing=12, margin=18))
    save.setFocus()
    dialog.open()


def export_paste(controller: CampaignController, parent: QWidget, trainer_id: str) -> None:
    _PasteExport(controller, parent, controller.campaign.get(Trainer, trainer_id)).open()


class _PasteExport(QDialog):
    """Shows a party as a Showdown paste, to copy or save."""

    def __init__(self, controller: CampaignController, parent: QWidget, trainer: Trainer) -> None:
        super().__init__(parent)
        self.setWindowTitle("Showdown paste")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(520, 600)
        self._settings, self._name = controller.settings, trainer.name
        self._text = write_paste(controller.system, controller.campaign, [trainer])
        view = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        view.setAccessibleName("Team")
        view.setPlainText(self._text)
        self._done = label("", "good")
        advice = "The party in outline, as text to paste elsewhere. To hand over whole sheets, save a team file."
        advice += level_advice(controller.system, controller.campaign)
        buttons = button("Close", self.reject), button("Save…", self._save), button("Copy", self._copy, "primary")
        heading = column(label(trainer.name, "title", True), label(advice, "muted", True), spacing=2)
        self.setLayout(column(heading, view, row(self._done, None, *buttons), spacing=12, margin=18))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text)
        self._done.setText("✓ Copied")

    def _save(self) -> None:
        def save(path: Path) -> None:
            write_file(path, self._text.encode())
            self._done.setText("✓ Saved")

        choose_save(self, self._settings, "Save the paste", "Text (*.txt)", f"{self._name}.txt", save)
