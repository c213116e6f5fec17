"""The controls in the GM's panel for one creature, and for the battlefield."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QMenu, QWidget

from dicebeast import limits
from dicebeast.battle import rulings as gm
from dicebeast.battle.battle import Battle
from dicebeast.battle.state import ACTIVE, BENCH, CAUGHT, Fighter
from dicebeast.battle.status import Modifier, SkipsTurn
from dicebeast.battle.typed import typed_change
from dicebeast.errors import DicebeastError
from dicebeast.live.seats import team_name
from dicebeast.words import capitalised, signed
from dicebeast_desktop.widgets import button, clear, column, label, literal, named, row, tick_box, tip
from dicebeast_desktop.widgets.menu_buttons import MenuItem, add_entry, menu_button, one_of
from dicebeast_desktop.widgets.real_dice import AnswerBox
from dicebeast_desktop.widgets.tab_order import controls_in

_MOST_TICKS, _FIRST_FEW = 14, 3
_TICK_WIDTH = 24


class RulingControls(QWidget):
    """Each control emits one `Ruling`. They are rebuilt for each creature and each step."""

    ruled = Signal(object)  # a Ruling
    refused = Signal(str)  # what is wrong with a typed number

    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self._battle = battle
        self._width = 0
        self._body = column(spacing=6)
        self._body.setContentsMargins(0, 0, 2, 0)
        self.setLayout(self._body)

    def show_fighter(self, fighter: Fighter, width: int) -> None:
        """Keeps the keyboard on the control that had it, and the panel where it was scrolled to."""
        self._width = width
        focus = self.window().focusWidget()
        held = next((_name_of(each) for each in controls_in(self._body) if each is focus), None)
        if held:
            self.setFocus()
        clear(self._body)
        for section in (self._numbers, self._turns, self._exits, self._conditions, self._tags, self._buffs):
            section(fighter)
        self._battlefield()
        _show_all(self._body)
        for each in controls_in(self._body):
            if _name_of(each) == held:
                each.setFocus()

    def _on_click(self, ruling: gm.Ruling) -> Callable[[], None]:
        return lambda: self.ruled.emit(ruling)

    def _heading(self, text: str) -> None:
        self._body.addSpacing(6)
        self._body.addWidget(label(text, "help"))

    def _numbers(self, fighter: Fighter) -> None:
        hp_text = self._battle.view.cards[fighter.id].hp_text
        self._number(self._battle.system.rules.health, fighter.hp, hp_text, partial(gm.SetHp, fighter.id))
        for key, meter in self._battle.rules.meters(fighter.id).items():
            value = fighter.meters[key]
            self._number(meter.label, value, f"{value} / {meter.maximum}", partial(gm.SetMeter, fighter.id, key))
        modifier = fighter.statuses[Modifier].amount if Modifier in fighter.statuses else 0
        self._number("Next roll", modifier, signed(modifier), partial(gm.SetModifier, fighter.id))

    def _number(self, name: str, value: int, shown: str, ruling: Callable[[int], gm.Ruling]) -> None:
        def take() -> None:
            try:
                self.ruled.emit(ruling(typed_change(typed.text(), value)))
            except DicebeastError as error:
                self.refused.emit(str(error))

        typed = named(AnswerBox(placeholderText=shown), name)
        typed.setToolTip(tip("Type a number, or a change such as -3 or +5, and press Enter."))
        typed.setFixedWidth(6 * self.font().pixelSize())
        typed.returnPressed.connect(take)
        self._stepper(name, typed, value, ruling)

    def _stepper(self, name: str, middle: QWidget, value: int, ruling: Callable[[int], gm.Ruling]) -> None:
        less = named(button("−", self._on_click(ruling(value - 1)), "way"), f"Lower {name}")
        more = named(button("+", self._on_click(ruling(value + 1)), "way"), f"Raise {name}")
        line = row(less, middle, more, spacing=4)
        line.insertWidget(0, label(name, wrap=True), 1)
        self._body.addLayout(line)

    def _conditions(self, fighter: Fighter) -> None:
        kinds = self._battle.rules.conditions
        self._heading("Conditions and tags")
        ticks, others = [], []
        for number, (key, kind) in enumerate(kinds.items()):
            on = key in fighter.conditions
            flip = self._on_click(gm.SetCondition(fighter.id, key, 0 if on else kind.turns if kind.timed else 1))
            # Of a long list, such as every wound to every limb, the rest are in a menu.
            if on or len(kinds) <= _MOST_TICKS or number < _FIRST_FEW:
                ticks.append(self._tick(kind.label, kind.help, on, flip))
            else:
                others.append((kind.label, flip))
        self._body.addLayout(self._in_columns(ticks))
        if others:
            self._body.addWidget(menu_button("Another condition", "", partial(_fill_by_part, others)))
        for key, turns in fighter.conditions.items():
            if kinds[key].timed:
                ruling = partial(gm.SetCondition, fighter.id, key)
                self._stepper(f"{kinds[key].label}: turns", _figure(str(turns)), turns, ruling)

    def _tags(self, fighter: Fighter) -> None:
        for tag in fighter.tags:
            self._body.addWidget(
                self._tick(
                    tag, "Untick it to take the tag off.", True, self._on_click(gm.SetTag(fighter.id, tag, False))
                )
            )
        new_tag = named(AnswerBox(placeholderText="A tag of your own", maxLength=limits.NAME_LENGTH), "New tag")

        def add() -> None:
            if tag := new_tag.text().strip():
                self.ruled.emit(gm.SetTag(fighter.id, tag, True))
            else:
                new_tag.setFocus()

        new_tag.returnPressed.connect(add)
        self._body.addLayout(row(new_tag, named(button("Add", add, "way"), "Add the tag"), spacing=4))

    def _tick(self, text: str, help: str, on: bool, flip: Callable[[], object]) -> QCheckBox:
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self._width - _TICK_WIDTH)
        box = tick_box(shown, text, on, help if shown == text else f"{text}\n{help}")
        box.clicked.connect(lambda: flip())
        return box

    def _in_columns(self, ticks: list[QCheckBox]) -> QGridLayout:
        """Two, if they fit side by side."""
        widths = [self.fontMetrics().horizontalAdvance(tick.text()) + _TICK_WIDTH for tick in ticks]
        columns = 2 if max(widths[::2], default=0) + max(widths[1::2], default=0) + 8 < self._width else 1
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(4)
        for number, tick in enumerate(ticks):
            grid.addWidget(tick, *divmod(number, columns))
        return grid

    def _buffs(self, fighter: Fighter) -> None:
        if buffs := self._battle.rules.buffs:
            self._heading("Buffs, in steps")
        for key, kind in buffs.items():
            steps = fighter.buffs.get(key, 0)
            figure = _figure(signed(steps) if steps else "0")
            self._stepper(kind.label, figure, steps, partial(gm.SetBuff, fighter.id, key))

    def _turns(self, fighter: Fighter) -> None:
        if fighter.place == ACTIVE:
            go = button(
                "Go next", self._on_click(gm.GoNext(fighter.id)), help="It acts before anyone else who has yet to."
            )
            if SkipsTurn in fighter.statuses:
                skip = button(
                    "Keep turn", self._on_click(gm.SkipTurn(fighter.id, False)), help="Gives its next turn back."
                )
            else:
                skip = button(
                    "Skip turn", self._on_click(gm.SkipTurn(fighter.id, True)), help="It loses its next turn."
                )
            self._body.addLayout(row(go, skip, spacing=4))
        elif fighter.place != CAUGHT and fighter.hp:
            self._body.addWidget(button("Bring onto the field", self._on_click(gm.Arrive(fighter.id, True))))

    def _exits(self, fighter: Fighter) -> None:
        if fighter.place not in (ACTIVE, BENCH):
            return
        setup = self._battle.setup
        grants = [
            (f"To {team_name(setup, team)}", self._on_click(gm.GrantCapture(fighter.id, team)))
            for team in range(len(self._battle.state.bags))
            if setup.teams[team].side != fighter.side
        ]
        remove = button("Remove", self._on_click(gm.Remove(fighter.id)), help="Takes it out of this battle.")
        self._body.addLayout(row(one_of("Grant capture", grants), remove, spacing=4))

    def _battlefield(self) -> None:
        battle = self._battle
        if battle.system.switches:
            self._heading("The battlefield")
        for switch in battle.system.switches:
            on = battle.state.switches[switch.key]
            flip = self._on_click(gm.SetSwitch(switch.key, not on, switch.label))
            self._body.addWidget(self._tick(switch.label, switch.help, on, flip))


def _fill_by_part(conditions: Sequence[MenuItem], menu: QMenu) -> None:
    """Puts "Head: light wound" under Head."""
    parts = {"": menu}
    for name, give in conditions:
        part, _, rest = name.rpartition(": ")
        if part not in parts:
            parts[part] = menu.addMenu(literal(part))
        add_entry(parts[part], capitalised(rest), give)


def _name_of(control: QWidget) -> str:
    return control.accessibleName() or str(control.property("text"))


def _show_all(layout: QLayout) -> None:
    """Left to Qt they appear a moment later, by when the empty panel has scrolled to its top."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            widget.show()
        elif inner := item.layout():
            _show_all(inner)


def _figure(text: str) -> QWidget:
    figure = label(text)
    figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
    figure.setFixedWidth(36)
    return figure
