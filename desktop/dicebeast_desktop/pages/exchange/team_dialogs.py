"""The previews of a Showdown paste and of a team file."""

from functools import partial

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from dicebeast import limits
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.exchange.preview import Preview, Problem
from dicebeast.exchange.showdown import corrected
from dicebeast.exchange.team_file import TeamFile, preview_team_file
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.exchange.dialog import ClashChoice, ImportDialog
from dicebeast_desktop.widgets import button, column, frame, label, named, row, tip
from dicebeast_desktop.widgets.strength_box import StrengthBox
from dicebeast_desktop.widgets.theme import colours


class PasteDialog(ImportDialog):
    """Previews a Showdown paste, which can be corrected beside its problems."""

    def __init__(self, controller: CampaignController, parent: QWidget, name: str = "", text: str = "") -> None:
        advice = "Paste a team or type one, with a blank line between creatures. You can correct it here."
        super().__init__(
            controller, parent, "Paste a team", advice + level_advice(controller.system, controller.campaign)
        )
        self._name = named(QLineEdit(name, placeholderText="New trainer", maxLength=limits.NAME_LENGTH), "Trainer")
        self._name_row = frame(row(label("Trainer"), self._name), "")
        self._text = named(QPlainTextEdit(placeholderText=_example(controller.system), tabChangesFocus=True), "Team")
        self._text.setPlainText("\n".join(text.splitlines()))
        self._clash = ClashChoice("If the trainer exists:", "keep both", self._refresh)
        self._name.textChanged.connect(self._refresh)
        self._text.textChanged.connect(self._refresh)
        body = row(column(self._name_row, self._text), self.results, spacing=12)
        body.setStretch(0, 3)
        body.setStretch(1, 7)
        scale, options = controller.system.strength, row()
        self._strength = named(StrengthBox(scale, None), "Set all levels") if scale else None
        if self._strength:
            self._strength.setSpecialValueText("As pasted")
            self._strength.setToolTip(tip("Brings every creature in at this strength, whatever the paste says."))
            self._strength.valueChanged.connect(self._refresh)
            options = row(label("Set all to"), self._strength)
        self.lay_out(body, options, self._clash)
        self._text.setFocus()
        self._refresh()

    def show_preview(self, preview: Preview) -> None:
        super().show_preview(preview)
        if any(entry.status != "new" for entry in preview.entries):
            self._clash.show()
        # A trainer with a line comes from a header, which has the name.
        trainers = [entry for entry in preview.entries if entry.record.kind == "trainer"]
        self._name_row.setHidden(bool(trainers) and all(entry.line for entry in trainers))
        self._text.setExtraSelections([self._underline(p.line) for p in preview.problems[:200] if p.line])

    def fixes(self, problem: Problem) -> list[QWidget]:
        text = self._text.toPlainText()
        return [button(f"Use {name}", partial(self._correct, text, problem, name)) for name in problem.suggestions[:2]]

    def _correct(self, text: str, problem: Problem, name: str) -> None:
        if text == self._text.toPlainText():  # else the line may have moved, and a new preview is on its way
            position = self._text.verticalScrollBar().value()
            # Unlike setPlainText, this can be undone.
            self._text.selectAll()
            self._text.insertPlainText(corrected(text, problem, name))
            self._text.verticalScrollBar().setValue(position)

    def _underline(self, line: int) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self._text.document().findBlockByNumber(line - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        style = QTextCharFormat()
        style.setForeground(QColor(colours().bad))
        style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = cursor, style
        return mark

    def _refresh(self) -> None:
        text = self._text.toPlainText()
        if text.strip():
            options = self._name.text(), self._clash.clash
            strength = self._strength.strength() if self._strength else None
            system = self.controller.system
            self.work_out(partial(preview_paste, system, self.content, text, *options, strength=strength))
        else:
            self.wait_for_input("Paste a team on the left to see it here")


def level_advice(system: System, content: Content) -> str:
    """A sentence on how a paste's levels convert, with a space before it. Empty if the system has no levels."""
    level = system.strength_from_video(25, content)
    return "" if level is None else f" Levels are video-game levels: “Level: 25” is level {level} in {system.name}."


def _example(system: System) -> str:
    """A sample paste, with only the lines that mean something in these rules."""
    lines = ["Nickname (Species)"]
    if system.strength_from_video(25) is not None:
        lines.append("Level: 25")
    if "move" in system.models:
        lines += ["- A move", "- Another move"]
    return "\n".join([*lines, "", "Another species"])


class TeamFileDialog(ImportDialog):
    """Previews a team file."""

    def __init__(self, controller: CampaignController, parent: QWidget, team: TeamFile) -> None:
        advice = "Look it over first. Warnings never block a team: the GM has the last word."
        super().__init__(
            controller, parent, controller.say("Import a team: {}", team.trainer.name), controller.say(advice)
        )
        self._team = team
        self._team_clash = ClashChoice(controller.say("If the trainer exists:"), "keep both", self._refresh)
        self._clash = ClashChoice("If anything else differs:", "skip", self._refresh)
        self.lay_out(column(self.results), self._team_clash, self._clash)
        self._refresh()

    def show_preview(self, preview: Preview) -> None:
        super().show_preview(preview)
        for entry in preview.entries:
            if entry.status not in ("new", "same") and entry.record.kind != "creature":
                (self._team_clash if entry.record.kind == "trainer" else self._clash).show()

    def _refresh(self) -> None:
        options = self._clash.clash, self._team_clash.clash
        self.work_out(partial(preview_team_file, self.controller.system, self.content, self._team, *options))
