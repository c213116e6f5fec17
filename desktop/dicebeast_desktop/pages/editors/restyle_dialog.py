"""Changes the drawn portrait of a species or a trainer: its body, colours and features, or all by chance."""

from collections.abc import Iterable
from functools import partial
from secrets import randbelow
from typing import get_args

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QDialog, QGridLayout, QPushButton, QWidget

from dicebeast.battle.view_model import Look, look_of, look_of_trainer
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Body, Calling, Feature, Species, Trainer
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.schema import wording
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.show.portraits.palettes import COLOURS, named_colour
from dicebeast_desktop.widgets import Part, button, column, frame, label, named, row, theme, tick_box
from dicebeast_desktop.widgets.painting import fill

_PREVIEW, _BODY, _SWATCH = 220, 44, 18  # pixels
_BODIES_IN_A_ROW, _FEATURES_IN_A_ROW = 11, 6
_STYLE_FIELDS = ("body", "colour", "trim", "features", "portrait_seed")


class RestyleDialog(QDialog):
    """Shows each choice on the portrait at once, and saves them all as one edit."""

    def __init__(self, controller: CampaignController, parent: QWidget, record: Species | Trainer) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Restyle {record.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._record = controller, record
        self._earlier_seeds: list[int] = []
        self._bodies: dict[str, QPushButton] = {}
        self._preview, self._body_name = named(label(), "Portrait"), label("", "muted")
        self._back = button("Back", self._go_back, "", "The drawing before this one.")
        another = button("Another", self._draw_another, "", "A different drawing, with the same body and colours.")
        left = column(frame(column(self._preview, margin=10), "card"), row(self._back, another), None)

        is_species = isinstance(record, Species)
        right: list[Part] = [row(label("Body", "heading"), self._body_name, None)]
        right.append(self._body_buttons(get_args(Body if is_species else Calling)))
        right += self._swatches("colour", "Colour" if is_species else "Clothes")
        right += self._swatches("trim", "Trim" if is_species else "Hair")
        if isinstance(record, Species):
            right += label("Features, where the body has room for them", "heading"), self._feature_ticks(record)
        foot = row(None, button("Cancel", self.reject), button("Keep", self._keep, "primary"))
        self.setLayout(column(row(left, column(*right, None), spacing=18), foot, spacing=12, margin=18))
        self._show()

    def _body_buttons(self, bodies: Iterable[str]) -> QGridLayout:
        group = QButtonGroup(self)
        for body in bodies:
            self._bodies[body] = self._choice(group, wording(body), _BODY, "body", body)
            self._bodies[body].setChecked(body == self._record.body)
            self._bodies[body].setText("Auto" if body == "automatic" else "")
        return _grid(self._bodies.values(), _BODIES_IN_A_ROW)

    def _swatches(self, field: str, title: str) -> list[Part]:
        group, chosen = QButtonGroup(self), named_colour(getattr(self._record, field))
        automatic = self._choice(group, f"{title}: automatic", _SWATCH, field, "")
        automatic.setText("Auto")
        automatic.setFixedWidth(_BODY + 10)
        automatic.setChecked(not chosen)
        swatches = [automatic]
        for name, colour in COLOURS.items():
            swatches.append(self._choice(group, f"{title}: {name}", _SWATCH, field, name.capitalize()))
            swatches[-1].setIcon(_swatch(colour))
            swatches[-1].setChecked(colour == chosen)
        return [label(title, "heading"), row(*swatches, None, spacing=4)]

    def _choice(self, group: QButtonGroup, name: str, side: int, field: str, value: str) -> QPushButton:
        made = named(button("", partial(self._change, **{field: value}), "", name), name)
        made.setCheckable(True)
        made.setIconSize(QSize(side, side))
        made.setFixedSize(side + 10, side + 10)
        made.setStyleSheet(
            f"QPushButton {{ padding: 0; }} QPushButton:checked {{ border: 3px solid {theme.colours().accent}; }}"
        )
        group.addButton(made)
        return made

    def _feature_ticks(self, species: Species) -> QGridLayout:
        ticks = {
            feature: tick_box(feature.capitalize(), feature.capitalize(), feature in species.features, "")
            for feature in get_args(Feature)
        }
        for tick in ticks.values():
            tick.clicked.connect(lambda: self._change(features=[name for name in ticks if ticks[name].isChecked()]))
        return _grid(ticks.values(), _FEATURES_IN_A_ROW)

    def _draw_another(self) -> None:
        self._earlier_seeds.append(self._record.portrait_seed)
        self._change(portrait_seed=1 + randbelow(2**31))

    def _go_back(self) -> None:
        """Goes back through this dialog's drawings, and then to the record's very first."""
        self._change(portrait_seed=self._earlier_seeds.pop() if self._earlier_seeds else 0)

    def _change(self, **fields: object) -> None:
        self._record = self._record.changed(**fields)
        self._show()

    def _look(self) -> Look:
        return look_of(self._record) if isinstance(self._record, Species) else look_of_trainer(self._record)

    def _show(self) -> None:
        look, ratio = self._look(), self.devicePixelRatioF()
        self._preview.setPixmap(portrait(look, _PREVIEW, ratio))
        self._body_name.setText("One that suits its type" if look.body == "automatic" else wording(look.body))
        self._back.setEnabled(bool(self._record.portrait_seed))
        for body, choice in self._bodies.items():
            if body != "automatic":
                choice.setIcon(portrait(look._replace(body=body, height=2), _BODY, ratio))

    def _keep(self) -> None:
        style = {name: value for name, value in self._record if name in _STYLE_FIELDS}
        saved = self._controller.campaign.find(type(self._record), self._record.id)
        if saved and saved.changed(**style) != saved:
            self._controller.apply(Edit(f"Restyle {saved.name}", [saved.changed(**style)]))
        self.accept()


def _grid(widgets: Iterable[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(4)
    for place, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(place, columns))
    return grid


def _swatch(colour: str) -> QIcon:
    swatch = QPixmap(64, 64)
    swatch.fill(Qt.GlobalColor.transparent)
    with QPainter(swatch) as painter:
        fill(painter, swatch.rect(), theme.colours().muted, 32)
        fill(painter, QRect(3, 3, 58, 58), colour, 29)
    return QIcon(swatch)
