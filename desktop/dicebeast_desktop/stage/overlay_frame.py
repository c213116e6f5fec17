"""One instant of the audience's board, as the plain data that the overlay page draws."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dicebeast.battle.state import ACTIVE, AWAY, GONE, HOME
from dicebeast.battle.view_model import BattleView, Card, Chip
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.show.words import verdict
from dicebeast_desktop.stage.artwork import (
    ImageFile,
    body_png,
    moving_portrait,
    portrait_png,
)
from dicebeast_desktop.stage.audience_screen import NumberedLine
from dicebeast_desktop.widgets import theme

Data = dict[str, Any]


class FloatingText(NamedTuple):
    """Words that float over a card. A new number makes them float again."""

    number: int
    text: str
    colour: str
    shakes: bool


class OverlayFrame:
    """It holds no fighter's id, since the gaps between ids would count a hidden bench."""

    def __init__(self, scene: str, calm: bool, dice: Data | None) -> None:
        self.data: Data = {"scene": scene, "calm": calm, "sides": [], "dice": dice, "log": []}
        self.pictures: dict[str, bytes] = {}

    def add_battle(
        self, view: BattleView, log: Iterable[NumberedLine], floating: Mapping[int, FloatingText], art: Pictures
    ) -> None:
        self.data["round"] = view.round
        self.data["field"] = _chips(view.field)
        self.data["log"] = [line._asdict() for line in log]
        self.data["verdict"] = verdict(view) if view.outcome else None
        for side in (HOME, AWAY):
            known = [card for card in view.cards if card.side == side and card.place != GONE]
            active = sorted((card for card in known if card.place == ACTIVE), key=lambda card: card.slot)
            team = ["out" if not card.able else "active" if card.place == ACTIVE else "ready" for card in known]
            cards = [self._card(card, card.id == view.acting, floating.get(card.id), art) for card in active]
            effects = _chips(view.side_effects[side])
            self.data["sides"].append({"name": view.sides[side], "team": team, "effects": effects, "cards": cards})

    def _card(self, card: Card, acting: bool, shout: FloatingText | None, art: Pictures) -> Data:
        moving = None if self.data["calm"] else moving_portrait(card.look, art)
        return {
            "slot": card.slot,
            "name": card.name,
            "rank": card.rank,
            "portrait": self._link(moving or portrait_png(card.look, art, card.side == AWAY)),
            "mirrored": bool(moving) and card.look.flip_picture == (card.side == AWAY),  # a still comes turned
            "body": self._link(body_png(card.body)) if card.body else "",
            "share": round(card.hp / max(1, card.max_hp), 3) if card.hp_bar else None,
            "hp": card.hp_text,
            "types": _chips(Chip(name, name) for name in card.types),
            "chips": _chips(card.chips),
            "ability": _chips(filter(None, [card.ability])),
            "item": _chips(filter(None, [card.item])),
            "meters": [meter._asdict() for meter in card.meters],
            "moves": card.moves,
            "acting": acting,
            "shout": shout._asdict() if shout else None,
        }

    def _link(self, file: ImageFile) -> str:
        self.pictures[file.name] = file.data
        return f"pictures/{file.name}"


def _chips(chips: Iterable[Chip]) -> list[Data]:
    return [
        {"label": chip.label, "colour": theme.tone(chip.tone).name(), "left": chip.left, "help": chip.help}
        for chip in chips
    ]
