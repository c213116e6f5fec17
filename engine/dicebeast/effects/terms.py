"""The words and kinds of field that tests and outcomes share."""

import re
from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import Field

from dicebeast.content.collection import Content
from dicebeast.content.fields import Hint, Line, Name, Named, Ref
from dicebeast.content.records import Options
from dicebeast.words import with_article

# Every SAME and Energy campaign has these, whether or not it stores them.
STANDARD_CONDITIONS = ("burn", "freeze", "paralysis", "poison", "bad poison", "sleep", "confusion")

ConditionId = Annotated[str, Ref("condition", built_in=STANDARD_CONDITIONS)]
AbilityId = Annotated[str, Ref("ability")]
Tag = Annotated[Name, Hint("tag")]
OptionalTag = Annotated[Line, Hint("tag")]
OptionalType = Annotated[Line, Hint("type")]

MainStat = Literal["attack", "defense", "sp_attack", "sp_defense", "speed"]
Stat = Literal["attack", "defense", "sp_attack", "sp_defense", "speed", "accuracy", "evasion"]
Category = Literal["physical", "special", "status"]
Share = Literal["1/16", "1/10", "1/8", "1/6", "1/4", "1/3", "1/2", "2/3", "3/4", "all", "3/2", "double"]
Role = Literal["it", "holder", "user", "target", "source", "user and target", "foes", "allies", "team", "everyone"]

Who = Annotated[Role, Field(title="Who", description="Whom it is about.")]
Chance = Annotated[int, Field(ge=5, le=100, title="Chance", description="Percent, rolled on a d20.")]
Message = Annotated[
    Line,
    Field(title="The log says", description="Empty: the usual words. It may use {it}, {effect} and {amount}."),
]
InWords = Annotated[Line, Field(title="In words", description="How the card puts it. Empty: the formula is read out.")]

STAT_NAMES = {
    "attack": "Attack",
    "defense": "Defense",
    "sp_attack": "Sp. Attack",
    "sp_defense": "Sp. Defense",
    "speed": "Speed",
    "accuracy": "accuracy",
    "evasion": "evasion",
}
_ROLES = {
    "it": "it",
    "user and target": "each of the user and the target",
    "foes": "each foe",
    "allies": "each ally",
    "team": "each of its team",
    "everyone": "everyone",
}
_ANY_ONE = {
    "user and target": "the user or the target",
    "foes": "a foe",
    "allies": "an ally",
    "team": "one of its team",
    "everyone": "anyone",
}
_TAGGED = {"major": "any major condition"} | {
    tag: f"any {tag}" for tag in ("weather", "terrain", "hazard", "screen", "berry")
}
_A_CHANCE = re.compile(r"\b([5-9]|[1-9]\d)% (?:of the time|chance)")
_SHARES = {s: Fraction({"all": "1", "double": "2"}.get(s, s)).as_integer_ratio() for s in get_args(Share)}


def share_of(share: Share, whole: int) -> int:
    """A share of an amount, rounded down."""
    parts, of = _SHARES[share]
    return whole * parts // of


def person(role: str) -> str:
    """A role as a sentence says it: "the target"."""
    return _ROLES.get(role) or f"the {role}"


def whose(role: str) -> str:
    return "its" if role == "it" else f"{person(role)}'s"


def anyone(role: str) -> str:
    """A role in a test, where any one of several will do: "a foe"."""
    return _ANY_ONE.get(role) or person(role)


def anyones(role: str) -> str:
    return "its" if role == "it" else f"{anyone(role)}'s"


def any_tagged(tag: str) -> str:
    """The records that have a tag, by their usual name if they have one."""
    return _TAGGED.get(tag) or f"anything tagged {tag}"


def sometimes(phrase: str, chance: int) -> str:
    """The phrase with its chance, stated as the chance that a d20 really gives."""
    return phrase if chance == 100 else f"{phrase} {chance // 5 * 5}% of the time"


def with_numbers_to_roll(sentence: str) -> str:
    """A sentence for play on paper, where each chance is followed by its roll: "10% of the time (d20, 2 or less)"."""
    return _A_CHANCE.sub(lambda chance: f"{chance[0]} (d20, {int(chance[1]) // 5} or less)", sentence)


class Names:
    """The names of the records that a sentence mentions."""

    def __init__(self, content: Content | None = None, owner: str = "") -> None:
        self._content = content
        self.owner = owner  # the kind of record whose rules are being said

    def __call__(self, kind: str, record_id: str) -> str:
        record = self._record(kind, record_id)
        if isinstance(record, Named):
            return record.name
        if kind == "condition" and record_id in STANDARD_CONDITIONS:
            return record_id
        return with_article(kind)

    def say(self, words: str) -> str:
        """Some of the program's own words, as this game has them."""
        options = self._record("options", "options")
        return options.glossary.say(words) if isinstance(options, Options) else words

    def carrier(self, condition: str) -> str:
        """What the condition goes on."""
        return getattr(self._record("condition", condition), "carrier", "a creature")

    def is_unseen(self, condition: str) -> bool:
        """Whether the condition is only bookkeeping."""
        return getattr(self._record("condition", condition), "unseen", False)

    def condition_damage(self, points: str) -> str:
        """An amount that is scaled like poison, in this system's own HP."""
        options = self._record("options", "options")
        if hasattr(options, "condition_damage_in_words"):
            return str(options.condition_damage_in_words(points))
        return f"{points} HP"

    def game_hp(self, points: str) -> str:
        """An amount of the video games' HP, in this system's own."""
        options = self._record("options", "options")
        return options.game_hp_in_words(points) if hasattr(options, "game_hp_in_words") else f"{points} HP"

    def _record(self, kind: str, record_id: str) -> object:
        return None if self._content is None else self._content.of_kind(kind).get(record_id)


UNNAMED = Names()
