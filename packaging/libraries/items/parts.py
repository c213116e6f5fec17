"""The pieces that many items are written with."""

from dicebeast.effects.outcomes.conditions import EndThis
from dicebeast.effects.rule import Rule
from dicebeast.effects.tests.move import MoveFact
from dicebeast.videogame.sheets import VideoItem
from libraries.source import slug

USED_UP = EndThis()
HURTS = MoveFact(fact="is of a type that the target is immune to", negated=True)
NOT_FIXED = MoveFact(fact="deals fixed damage", negated=True)
OWN_MOVE = MoveFact(fact="is one that the holder knows")


def item(name: str, *rules: Rule, price: int = 2000, tags: tuple[str, ...] = (), reminder: str = "") -> VideoItem:
    return VideoItem(id=slug(name), name=name, price=price, rules=rules, tags=tags, reminder=reminder)
