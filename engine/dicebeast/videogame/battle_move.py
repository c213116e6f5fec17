"""A move's sheet, read once into the facts that a battle keeps asking for."""

from dicebeast.videogame.effects import (
    Inflict,
    OneHitKnockout,
    Protect,
    Recharge,
    SelfKnockout,
    TwoTurn,
)
from dicebeast.videogame.sheets import VideoMove


class BattleMove:
    """A move in a battle. Plain attributes are quicker to read than a record's properties."""

    def __init__(self, move: VideoMove) -> None:
        kinds = {type(effect) for effect in move.effects}
        self.sheet = move
        self.name, self.type, self.aim, self.priority = move.name, move.type, move.aim, move.priority
        self.effects = move.effects
        self.damaging = move.damaging
        self.gm_decides = move.gm_decides
        self.on_self = move.aim == "the user"
        special = move.category == "special"
        self.attacking_stat, self.defending_stat = ("sp_attack", "sp_defense") if special else ("attack", "defense")
        self.two_turn = next((effect for effect in move.effects if isinstance(effect, TwoTurn)), None)
        self.protects = Protect in kinds
        self.recharges = Recharge in kinds
        self.self_knockout = SelfKnockout in kinds
        self.knocks_out = OneHitKnockout in kinds
        self.inflicts = {e.condition for e in move.effects if isinstance(e, Inflict) and e.who == "target"}
        self.sleep_move = "sleep" in self.inflicts and not self.damaging
