"""The pieces that many items are written with."""

from library_source import slug

from dicebeast.effects.amounts import ShareOf
from dicebeast.effects.outcomes.conditions import EndThis
from dicebeast.effects.outcomes.hp import LoseHp, RegainHp
from dicebeast.effects.outcomes.stages import StatStages
from dicebeast.effects.rule import Rule
from dicebeast.effects.terms import Role, Share, Stat
from dicebeast.effects.tests.move import MoveFact, MoveFlag, MoveType
from dicebeast.videogame.sheets import VideoItem

USED_UP = EndThis()
DAMAGING = MoveFact(fact="deals damage")
SUPER_EFFECTIVE = MoveFact(fact="is super effective")
HURTS = MoveFact(fact="is of a type that the target is immune to", negated=True)
NOT_FIXED = MoveFact(fact="deals fixed damage", negated=True)
OWN_MOVE = MoveFact(fact="is one that the holder knows")
CONTACT = MoveFlag(flag="contact")


def item(name: str, *rules: Rule, price: int = 2000, tags: tuple[str, ...] = (), reminder: str = "") -> VideoItem:
    return VideoItem(id=slug(name), name=name, price=price, rules=rules, tags=tags, reminder=reminder)


def of_type(*types: str) -> MoveType:
    return MoveType(types=types)


def regains(share: Share) -> RegainHp:
    return RegainHp(amount=ShareOf(share=share))


def loses(share: Share, who: Role = "it") -> LoseHp:
    return LoseHp(who=who, amount=ShareOf(share=share))


def raises(*stats: Stat, by: int = 1) -> StatStages:
    return StatStages(stats=stats, stages=by, who="it")
