"""The controls in the GM's panel for one creature, and for the battlefield."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from dicebeast import limits
from dicebeast.battle import rulings as gm
from dicebeast.battle.battle import Battle
from dicebeast.battle.state import ACTIVE, BENCH, CAUGHT, Fighter
from dicebeast.battle.status import Modifier, SkipsTurn
from dicebeast.battle.typed import typed_change
from dicebeast.errors import DicebeastError
from dicebeast.live.seats import team_name
from dicebeast.words import signed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.control_column import ControlColumn, figure
from dicebeast_desktop.pages.battle.effect_controls import EffectControls
from dicebeast_desktop.widgets import button, named, row, tip
from dicebeast_desktop.widgets.menu_buttons import one_of
from dicebeast_desktop.widgets.real_dice import AnswerBox


class RulingControls(ControlColumn):
    """The controls for whichever creature is chosen, or for the sides and the field."""

    refused = Signal(str)  # what is wrong with a typed number

    def __init__(self, controller: CampaignController, battle: Battle) -> None:
        super().__init__()
        self._battle = battle
        self._effects = EffectControls(controller, battle, self)

    def show_fighter(self, fighter: Fighter, width: int) -> None:
        def fill() -> None:
            for section in (self._numbers, self._turns, self._exits, self._conditions, self._tags):
                section(fighter)
            self._effects.add_equipment(fighter)
            self._buffs(fighter)
            self._battlefield()

        self.refill(fill, width)

    def show_areas(self, width: int) -> None:
        def fill() -> None:
            self._effects.add_areas()
            self._battlefield()

        self.refill(fill, width)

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
        self.stepper(name, typed, value, ruling)

    def _conditions(self, fighter: Fighter) -> None:
        self.heading("Conditions and tags")
        self._effects.add_conditions(fighter)

    def _tags(self, fighter: Fighter) -> None:
        for tag in fighter.tags:
            self.body.addWidget(
                self.tick(tag, "Untick it to take the tag off.", True, gm.SetTag(fighter.id, tag, False))
            )
        new_tag = named(AnswerBox(placeholderText="A tag of your own", maxLength=limits.NAME_LENGTH), "New tag")

        def add() -> None:
            if tag := new_tag.text().strip():
                self.ruled.emit(gm.SetTag(fighter.id, tag, True))
            else:
                new_tag.setFocus()

        new_tag.returnPressed.connect(add)
        self.body.addLayout(row(new_tag, named(button("Add", add, "way"), "Add the tag"), spacing=4))

    def _buffs(self, fighter: Fighter) -> None:
        if buffs := self._battle.rules.buffs:
            self.heading("Buffs, in steps")
        for key, kind in buffs.items():
            steps = fighter.buffs.get(key, 0)
            shown = figure(signed(steps) if steps else "0")
            self.stepper(kind.label, shown, steps, partial(gm.SetBuff, fighter.id, key))

    def _turns(self, fighter: Fighter) -> None:
        if fighter.place == ACTIVE:
            go = button(
                "Go next", self.on_click(gm.GoNext(fighter.id)), help="It acts before anyone else who has yet to."
            )
            if SkipsTurn in fighter.statuses:
                skip = button(
                    "Keep turn", self.on_click(gm.SkipTurn(fighter.id, False)), help="Gives its next turn back."
                )
            else:
                skip = button("Skip turn", self.on_click(gm.SkipTurn(fighter.id, True)), help="It loses its next turn.")
            self.body.addLayout(row(go, skip, spacing=4))
            self._swaps(fighter)
        elif fighter.place != CAUGHT and fighter.hp:
            self.body.addWidget(button("Bring onto the field", self.on_click(gm.Arrive(fighter.id, True))))

    def _swaps(self, fighter: Fighter) -> None:
        others = [card for card in self._battle.view.cards if card.side == fighter.side and card.id != fighter.id]
        if not any(card.able for card in others):
            return
        line = row(button("To the bench", self.on_click(gm.Bench(fighter.id)), help="It leaves the field."), spacing=4)
        bench = [card for card in others if card.able and card.place == BENCH]
        if swaps := [(f"For {card.name}", self.on_click(gm.Bench(fighter.id, card.id))) for card in bench]:
            line.addWidget(one_of("Swap", swaps))
        self.body.addLayout(line)

    def _exits(self, fighter: Fighter) -> None:
        if fighter.place not in (ACTIVE, BENCH):
            return
        setup = self._battle.setup
        grants = [
            (f"To {team_name(setup, team)}", self.on_click(gm.GrantCapture(fighter.id, team)))
            for team in range(len(self._battle.state.bags))
            if setup.teams[team].side != fighter.side
        ]
        remove = button("Remove", self.on_click(gm.Remove(fighter.id)), help="Takes it out of this battle.")
        capture = [one_of("Grant capture", grants)] if self._battle.system.has("capture") else []
        self.body.addLayout(row(*capture, remove, spacing=4))

    def _battlefield(self) -> None:
        battle = self._battle
        if battle.system.switches:
            self.heading("The battlefield")
        for switch in battle.system.switches:
            on = battle.state.switches[switch.key]
            flip = gm.SetSwitch(switch.key, not on, switch.label)
            self.body.addWidget(self.tick(switch.label, switch.help, on, flip))
