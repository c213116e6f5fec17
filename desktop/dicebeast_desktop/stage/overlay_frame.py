"""One instant of the audience's board, as the plain data that the overlay page draws."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dicebeast.battle.state import ACTIVE, AWAY, CAUGHT, GONE, HOME
from dicebeast.battle.view_model import BattleView, Card, Chip
from dicebeast.live.chat_menu import ChatMenu
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.show.chat_menu import MOST_MOVES, menu_heading
from dicebeast_desktop.stage.artwork import (
    ImageFile,
    ball_png,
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
    """What the overlay is sent. It holds no fighter's id, since gaps between ids would count a hidden bench."""

    def __init__(self, scene: str, calm: bool, look: Data, art: Pictures) -> None:
        self.data: Data = {"scene": scene, "calm": calm, "look": look, "sides": [], "log": []}
        self.pictures: dict[str, bytes] = {}
        self._art = art

    def add_menu(self, menu: ChatMenu) -> None:
        moves, targets = ([entry._asdict() for entry in entries] for entries in (menu.moves[:MOST_MOVES], menu.targets))
        self.data["choices"] = {"heading": menu_heading(menu), "moves": moves, "targets": targets}

    def add_battle(
        self, view: BattleView, log: Iterable[NumberedLine], floating: Mapping[int, FloatingText], aimed_at: int
    ) -> None:
        """`aimed_at` is the fighter at whom a ball has been thrown, until it holds or fails."""
        self.data["round"] = view.round
        self.data["field"] = _chips(view.field)
        self.data["log"] = [line._asdict() for line in log]
        groups = ([self._turn(view.cards[each], each == view.acting) for each in group] for group in view.order)
        self.data["order"] = [group for group in groups if group]
        for side in (HOME, AWAY):
            known = [card for card in view.cards if card.side == side and card.place != GONE]
            # A creature that is caught stays on show, in its ball, until another takes its place.
            by_slot = {card.slot: card for place in (CAUGHT, ACTIVE) for card in known if card.place == place}
            cards = [
                self._card(card, card.id == view.acting, floating.get(card.id), card.id == aimed_at)
                for _, card in sorted(by_slot.items())
            ]
            team = [*map(_standing, known)]
            effects = _chips(view.side_effects[side])
            self.data["sides"].append({"name": view.sides[side], "team": team, "effects": effects, "cards": cards})

    def _turn(self, card: Card, acting: bool) -> Data:
        face = self._link(portrait_png(card.look, self._art, card.side == AWAY))
        return {"name": card.name, "portrait": face, "side": card.side, "able": card.able, "acting": acting}

    def _card(self, card: Card, acting: bool, shout: FloatingText | None, aimed_at: bool) -> Data:
        art, caught = self._art, card.place == CAUGHT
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
            "moves": card.moves[:MOST_MOVES],
            "acting": acting,
            "ball": self._link(ball_png()) if caught or aimed_at else "",
            "caught": caught,
            "shout": shout._asdict() if shout else None,
        }

    def _link(self, file: ImageFile) -> str:
        self.pictures[file.name] = file.data
        return f"pictures/{file.name}"


def _standing(card: Card) -> str:
    if card.place == CAUGHT:
        return "caught"
    return "out" if not card.able else "active" if card.place == ACTIVE else "ready"


def _chips(chips: Iterable[Chip]) -> list[Data]:
    return [
        {"label": chip.label, "colour": theme.tone(chip.tone).name(), "left": chip.left, "help": chip.help}
        for chip in chips
    ]
