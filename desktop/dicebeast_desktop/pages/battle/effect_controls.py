"""The controls in the GM's panel for lasting effects: conditions, weather, hazards, abilities, items and forms."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu

from dicebeast import limits
from dicebeast.battle import rulings as gm
from dicebeast.battle.battle import Battle
from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.state import AWAY, FIELD, HOME, Fighter
from dicebeast.effects.records import Condition
from dicebeast.words import capitalised
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.control_column import ControlColumn, figure
from dicebeast_desktop.pages.editors.picker import RecordPicker
from dicebeast_desktop.widgets import button, label, literal, named, row
from dicebeast_desktop.widgets.menu_buttons import MenuItem, add_entry, menu_button

_MOST_TICKS, _FIRST_FEW = 14, 3
SetValue = Callable[[str, int], gm.Ruling]  # given a condition's id and its value


def area_title(battle: Battle, area: int) -> str:
    return "The field" if area == FIELD else f"Side of {battle.rules.side_name(area)}"


class EffectControls:
    """Adds the controls for effects to a column. They offer all of the campaign's, even those not in the battle."""

    def __init__(self, controller: CampaignController, battle: Battle, column: ControlColumn) -> None:
        self._controller, self._battle, self._column = controller, battle, column

    def add_equipment(self, fighter: Fighter) -> None:
        form = QGridLayout()
        form.setVerticalSpacing(4)
        for place, (kind, record_id) in enumerate(self._battle.rules.roster.equipment(fighter).items()):
            title = gm.EQUIPMENT_NAMES[kind]
            picker = named(RecordPicker(self._controller, kind, optional=kind != "species"), title)
            picker.show_id(record_id)
            picker.picked.connect(partial(self._equip, fighter.id, kind))
            line = row(picker, spacing=4)
            if record_id and kind != "species":
                take = self._column.on_click(gm.Equip(fighter.id, kind, ""))
                line.addWidget(named(button("×", take, "way", "Leaves it with none."), f"No {title.lower()}"))
            form.addWidget(label(title), place, 0)
            form.addLayout(line, place, 1)
        self._column.body.addLayout(form)

    def add_conditions(self, fighter: Fighter) -> None:
        battle, ruling = self._battle, partial(gm.SetCondition, fighter.id)
        kinds = battle.rules.conditions
        offered = [
            key for key, kind in kinds.items() if kind.carrier == "a creature" and not (kind.unseen or kind.gm_only)
        ]
        in_menu: list[str] = []
        if len(offered) > _MOST_TICKS:  # the campaign's own are then only in the picker
            built_in = {record.id for record in battle.system.built_in(Condition.kind)}
            offered = [key for key in offered if key in built_in or not battle.setup.content.find(Condition, key)]
        if len(offered) > _MOST_TICKS:  # such as every wound to every limb
            offered, in_menu = (
                offered[:_FIRST_FEW],
                [key for key in offered[_FIRST_FEW:] if key not in fighter.conditions],
            )
        self._add_ticks(offered, fighter.conditions, ruling)
        if in_menu:
            entries = [
                (kinds[key].label, self._column.on_click(ruling(key, self._usual_value(key)))) for key in in_menu
            ]
            self._column.body.addWidget(menu_button("Another condition", "", partial(_fill_by_part, entries)))
        self._add_picker("a creature", "Give a condition", [*offered, *fighter.conditions], ruling)
        self._add_steppers(fighter.conditions, ruling)

    def add_areas(self) -> None:
        for side, name in gm.AREA_NAMES.items():
            area, ruling = self._battle.state.areas.get(side), partial(gm.SetAreaCondition, side)
            present = area.conditions if area else {}
            self._column.heading(area_title(self._battle, side))
            kinds = self._battle.rules.conditions
            self._add_ticks([], {key: n for key, n in present.items() if not _unit_of(kinds[key])}, ruling)
            self._add_steppers(present, ruling, ticked=True)
            carrier = "a side" if side in (HOME, AWAY) else "the field"
            if not self._add_picker(carrier, f"Add to {name}", list(present), ruling) and not present:
                self._column.heading(f"No condition of this campaign goes on {carrier} yet.")

    def _equip(self, fighter: int, kind: str, record_id: str) -> None:
        self._column.ruled.emit(gm.Equip(fighter, kind, record_id))

    def _usual_value(self, key: str) -> int:
        if kind := self._battle.rules.conditions.get(key):
            return kind.turns if kind.timed else 1
        return self._controller.campaign.get(Condition, key).usual_value

    def _add_ticks(self, offered: Sequence[str], present: Mapping[str, int], ruling: SetValue) -> None:
        ticks = []
        for key, kind in self._battle.rules.conditions.items():
            if key in offered or (key in present and not kind.unseen):
                flip = ruling(key, 0 if key in present else self._usual_value(key))
                ticks.append(self._column.tick(kind.label, kind.help, key in present, flip))
        self._column.add_ticks(ticks)

    def _add_steppers(self, present: Mapping[str, int], ruling: SetValue, ticked: bool = False) -> None:
        """Adds − and + for each condition that counts something. If `ticked`, its tick box is on the same line."""
        for key, value in present.items():
            kind = self._battle.rules.conditions[key]
            if (unit := _unit_of(kind)) and not kind.unseen:
                # Either button starts one that had no end counting down.
                shown, value = ("∞", kind.turns) if value >= limits.STAT else (str(value), value)
                tick = self._column.tick(kind.label, kind.help, True, ruling(key, 0), 0.52) if ticked else None
                number = figure(shown if kind.timed else f"×{shown}")
                number.setToolTip(capitalised(f"{unit} left" if kind.timed else unit))
                self._column.stepper(f"{kind.label}: {unit}", number, value, partial(ruling, key), tick)

    def _add_picker(self, carrier: str, title: str, shown: Sequence[str], ruling: SetValue) -> bool:
        """Adds a picker of the campaign's other conditions for this kind of carrier. Returns whether there are any."""
        conditions = self._controller.campaign.all(Condition)
        unwanted = {each.id for each in conditions if each.carrier != carrier or each.unseen or each.id in shown}
        if len(unwanted) == len(conditions):
            return False
        picker = RecordPicker(self._controller, Condition.kind, f"{title}…")
        picker.excluded = unwanted
        picker.picked.connect(lambda key: self._column.ruled.emit(ruling(key, self._usual_value(key))))
        self._column.body.addWidget(picker)
        return True


def _unit_of(kind: ConditionKind) -> str:
    """What a condition's value counts, if anything."""
    return f"{kind.unit}s" if kind.timed else "layers" if kind.layers > 1 else ""


def _fill_by_part(conditions: Sequence[MenuItem], menu: QMenu) -> None:
    """Puts "Head: light wound" under Head."""
    parts = {"": menu}
    for name, give in conditions:
        part, _, rest = name.rpartition(": ")
        if part not in parts:
            parts[part] = menu.addMenu(literal(part))
        add_entry(parts[part], capitalised(rest), give)
