"""The dialog in which the solo tools' tables are edited."""

from collections.abc import Sequence

from pydantic import ValidationError
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QWidget,
)

from dicebeast import limits
from dicebeast.campaign.edits import Edit
from dicebeast.content.journal import Category, Likelihood, SoloTables
from dicebeast.content.validation import plain_reason
from dicebeast.errors import DicebeastError
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.widgets import button, column, frame, label, named, row

_FACES = [str(face) for face in range(1, 13)]
_ABOUT_ANSWERS = (
    "The oracle rolls a d12 and adds the likelihood's modifier. The answers run from the worst no to the best yes, "
    "three of each. A plain no or yes stands alone; the others come with a twist, for which you can roll two facts."
)


class TablesDialog(QDialog):
    """Edits the facts, the oracle's answers and the plot questions."""

    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Solo tables")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1200, 600)
        self.controller = controller
        self._facts = _grid("Facts", ["Category", *_FACES])
        self._questions = _grid("Plot questions", ["Question"])
        self._answers = [_name(f"Answer {n}") for n in range(1, 7)]
        self._up_to = [_number(f"Highest total for answer {n}") for n in range(1, 6)]
        self._likelihoods = [(_name(f"Likelihood {n}"), _number(f"Modifier of likelihood {n}")) for n in range(1, 6)]
        self._problem = label(role="error", wrap=True)

        tabs = named(QTabWidget(), "Tables")
        for title, advice, table in (
            ("Facts", "The first d12 picks a row and the second a word. Click a cell and type.", self._facts),
            ("Oracle", _ABOUT_ANSWERS, self._oracle()),
            ("Plot questions", "A d12 picks one for each scene. A yes should be good news.", self._questions),
        ):
            tabs.addTab(frame(column(label(advice, "muted", wrap=True), table, margin=12)), title)
        restore = button("Restore the standard tables", lambda: self._show(SoloTables()))
        buttons = row(restore, self._problem, button("Cancel", self.reject), button("Save", self._save, "primary"))
        buttons.setStretch(1, 1)
        self.setLayout(column(tabs, buttons, margin=12))
        self._show(controller.campaign.one(SoloTables))

    def _oracle(self) -> QGridLayout:
        grid = QGridLayout()
        for place, heading in ((0, "Answer"), (1, "d12 + modifier, up to"), (3, "Likelihood"), (4, "Modifier")):
            grid.addWidget(label(heading, "heading"), 0, place)
        names, modifiers = zip(*self._likelihoods, strict=True)
        totals = [*self._up_to, label("anything higher", "muted")]
        columns: dict[int, Sequence[QWidget]] = {0: self._answers, 1: totals, 3: names, 4: modifiers}
        for place, widgets in columns.items():
            for line, widget in enumerate(widgets, 1):
                grid.addWidget(widget, line, place)
        grid.setColumnMinimumWidth(2, 40)
        grid.setRowStretch(grid.rowCount(), 1)
        return grid

    def _show(self, tables: SoloTables) -> None:
        _put(self._facts, [(category.name, *category.words) for category in tables.facts])
        _put(self._questions, [(question,) for question in tables.plot_questions])
        for field, answer in zip(self._answers, tables.answers, strict=True):
            field.setText(answer)
        for box, total in zip(self._up_to, tables.up_to, strict=True):
            box.setValue(total)
        for (field, box), likelihood in zip(self._likelihoods, tables.likelihoods, strict=True):
            field.setText(likelihood.name)
            box.setValue(likelihood.modifier)
        self._problem.clear()

    def _typed(self) -> SoloTables:
        return SoloTables(
            facts=tuple(Category(name=name, words=tuple(words)) for name, *words in _cells(self._facts)),
            plot_questions=tuple(question for (question,) in _cells(self._questions)),
            answers=tuple(_filled(field.text(), field.accessibleName()) for field in self._answers),
            up_to=tuple(box.value() for box in self._up_to),
            likelihoods=tuple(
                Likelihood(name=_filled(field.text(), field.accessibleName()), modifier=box.value())
                for field, box in self._likelihoods
            ),
        )

    def _save(self) -> None:
        self.setFocus()  # a click on a button does not close a cell's editor on macOS
        try:
            tables = self._typed()
        except DicebeastError as error:
            self._problem.setText(str(error))
        except ValidationError as error:
            self._problem.setText(plain_reason("An entry", error.errors()[0]))
        else:
            if self.controller.apply(Edit("Edit the solo tables", [tables])):
                self.accept()


def _name(name: str) -> QLineEdit:
    return named(QLineEdit(maxLength=limits.NAME_LENGTH), name)


def _number(name: str) -> QSpinBox:
    return named(QSpinBox(minimum=-99, maximum=99), name)


def _grid(name: str, headings: list[str]) -> QTableWidget:
    grid = named(QTableWidget(len(_FACES), len(headings)), name)
    grid.setHorizontalHeaderLabels(headings)
    grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    grid.horizontalHeader().setMinimumSectionSize(82)
    grid.horizontalHeader().setStretchLastSection(True)
    grid.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    grid.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    grid.setAlternatingRowColors(True)
    return grid


def _put(grid: QTableWidget, rows: Sequence[Sequence[str]]) -> None:
    for line, words in enumerate(rows):
        for place, word in enumerate(words):
            grid.setItem(line, place, QTableWidgetItem(word))


def _cells(grid: QTableWidget) -> list[list[str]]:
    model, name = grid.model(), grid.accessibleName()
    return [
        [_filled(model.index(line, n).data(), f"A cell in row {line + 1} of {name}") for n in range(grid.columnCount())]
        for line in range(grid.rowCount())
    ]


def _filled(text: str, where: str) -> str:
    if not text.strip():
        raise DicebeastError(f"{where} is empty.")
    if len(text.strip()) > limits.NAME_LENGTH:
        raise DicebeastError(f"{where} has more than {limits.NAME_LENGTH} characters.")
    return text
