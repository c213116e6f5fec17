"""The outcome that takes, gives, eats or shows a held item."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.events import Kind
from dicebeast.battle.state import Fighter
from dicebeast.effects import triggers
from dicebeast.effects.carrying import lose_item
from dicebeast.effects.handlers import Handler
from dicebeast.effects.outcomes.conditions import EndThis
from dicebeast.effects.outcomes.identity import Change, is_fixed
from dicebeast.effects.scene import Scene, plain
from dicebeast.effects.statuses import (
    OtherItem,
)
from dicebeast.effects.terms import UNNAMED, Names, Role, person, whose


class ChangeItem(Change):
    model_config = ConfigDict(title="Move or restore a held item")
    effect: Literal["item"] = "item"
    how: Literal[
        "is lost", "is used up", "is eaten by", "goes to", "is swapped with that of", "comes back", "is shown"
    ] = Field(
        "is lost", title="Its item", description="Only one that was used up comes back. Sheets are never changed."
    )  # fmt: skip
    other: Role = Field(
        "user", title="The other", description="Who eats it, takes it if its hands are empty, or swaps."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        other = f" {person(self.other)}" if self.how in ("is eaten by", "goes to", "is swapped with that of") else ""
        return f"{whose(self.who)} item {self.how}{other}"

    def apply(self, scene: Scene) -> None:
        super().apply(scene)
        # A thief gets what it came for even if its hit has brought the target down.
        if self.who == "target" and self.how in ("goes to", "is eaten by") and scene.target and not scene.target.hp:
            self.change(scene, scene.target)

    def change(self, scene: Scene, fighter: Fighter) -> None:
        roster, other = scene.effects.roster, scene.one(self.other) or fighter
        item, theirs = roster.item_of(fighter), roster.item_of(other)
        guarded = fighter is not scene.holder and scene.has_trait(fighter, "cannot lose its item")
        if self.how == "comes back":
            if not item and (had := fighter.statuses.get(OtherItem)) and had.used:
                self._hold(scene, fighter, had.used, "{target} has its %s again", had.used)
        elif self.how == "is shown":
            if item:
                scene.reveal(fighter, "item", item)
                scene.tell(Kind.NOTE, fighter, f"{{target}} holds {plain(roster.names('item', item))}")
        elif guarded or is_fixed(scene, "item", item):
            return
        elif self.how in ("is lost", "is used up"):
            if item:
                verb = "uses up" if self.how == "is used up" else "loses"
                self._hold(scene, fighter, "", f"{{target}} {verb} its %s", item)
        elif self.how == "is eaten by":
            if item:
                scene.reveal(fighter, "item", item)
                scene.tell(Kind.NOTE, other, f"{{target}} eats the {plain(roster.names('item', item))}")
                _eat(scene, other, item)
                lose_item(scene, fighter, used_up=other is fighter)
        elif item != theirs and not (is_fixed(scene, "item", theirs) or (self.how == "goes to" and theirs)):
            for whom, new, old in ((other, item, theirs), (fighter, theirs, item)):
                self._hold(scene, whom, new, "{target} now holds %s" if new else "{target} loses its %s", new or old)

    def _hold(self, scene: Scene, fighter: Fighter, item: str, text: str, named: str) -> None:
        scene.tell(Kind.NOTE, fighter, text % plain(scene.effects.roster.names("item", named)))
        scene.reveal(fighter, "item", named)
        if item:
            fighter.statuses.add(OtherItem(item))
            scene.play.in_force = None
            # A new item acts as if its holder had just come in.
            scene.effects.fire_own(triggers.ENTERS, Scene(scene.effects, scene.play, fighter), "item", item)
        else:
            lose_item(scene, fighter, used_up=self.how == "is used up")


def _eat(scene: Scene, eater: Fighter, item: str) -> None:
    """What the item's first rule that uses it up does for its holder happens to the eater at once, untested."""
    effects = scene.effects
    record = effects.roster.setup.content.of_kind("item").get(item)
    rules = (rule for rule in getattr(record, "rules", ()) if any(isinstance(each, EndThis) for each in rule.then))
    if eater.hp and (rule := next(rules, None)):
        own = (each for each in rule.then if getattr(each, "who", "it") in ("it", "holder"))
        outcomes = tuple(
            each.apply for each in own if each.triggers == triggers.ACTING and not isinstance(each, EndThis)
        )
        # As a move's rule, it runs though the eater does not hold the item.
        cause = effects.cause_of("item", item)._replace(kind="move")
        effects.run(rule.when, Scene(effects, scene.play, eater, eater, eater), (Handler(cause, 0, (), outcomes),))
