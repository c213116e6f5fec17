"""What a dice system gives the rest of the program."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from dicebeast.battle.checks import Checks
from dicebeast.battle.rules import Rules
from dicebeast.battle.setup import Switch
from dicebeast.content.builder import Builder
from dicebeast.content.collection import Content, Models
from dicebeast.content.encounter import Encounter
from dicebeast.content.fields import Record, Sheet
from dicebeast.content.inventor import Inventor
from dicebeast.content.journal import JOURNAL
from dicebeast.content.place import Place
from dicebeast.content.records import Calendar, Creature, Options, SoundSet, Species, Trainer, TypeChart
from dicebeast.content.settlement import Settlement
from dicebeast.content.stream_look import StreamLook
from dicebeast.glossary import USUAL, Glossary
from dicebeast.system_list import SYSTEMS

PRESETS = {
    "adventure": ("Adventure", "Quicker fights, with abilities and held items."),
    "table": ("Table", "The original rules, changed only where they drag."),
    "as-written": ("As written", "The original rules, with nothing changed."),
}

# What a monster-catching game has, and another may lack. Moves, items and abilities go by `System.models`.
# "trainers" are people apart from those who fight: without them, a trainer is only a band of its members.
Feature = Literal["trainers", "box", "money", "capture", "evolution", "types", "pastes"]


class Strength(NamedTuple):
    """The one number that makes a creature stronger: a level, a PL."""

    label: str
    low: int
    high: int
    default: int
    short: str = ""  # before the number in a small box, if the label is too long
    unit: str = ""  # after it


class EffectSupport(NamedTuple):
    """How much of the vocabulary of lasting effects works in a system. None stands for all of it."""

    triggers: frozenset[str] | None = None
    parts: frozenset[type[Sheet]] | None = None  # tests and outcomes
    choices: Mapping[tuple[type[Sheet], str], tuple[str, ...]] = {}  # by part and field, where there are fewer here
    lacks: frozenset[type[Sheet] | str] = frozenset()  # or, where nearly all works, the parts and choices that do not
    die: int = 20  # the sides of the die that is rolled to hit


class System(ABC):
    """A dice system: its sheets, rules, builder, libraries and presets."""

    id: ClassVar[str]
    sheets: ClassVar[tuple[type[Record], ...]]  # its Species, Creature and Options; Move and Item if it has any
    rules: ClassVar[type[Rules]]
    libraries: ClassVar[Mapping[str, tuple[str, ...]]]  # the files of each library
    builder: ClassVar[Builder]
    inventor: ClassVar[Inventor]
    checks: ClassVar[Checks | None] = None
    table_preset: ClassVar[Mapping[str, Any]] = {}  # the options in which `table` differs from `as-written`
    adventure_preset: ClassVar[Mapping[str, Any]] = {}  # and those in which `adventure` differs from `table`
    effect_support: ClassVar[EffectSupport] = EffectSupport()
    # The options that are formulas. For each, the names that it may use and what they mean.
    formulas: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    # By kind, the fields in its library files that are there for another system, which shares them.
    unread_fields: ClassVar[Mapping[str, frozenset[str]]] = {}
    glossary: ClassVar[Glossary] = USUAL
    lacks: ClassVar[frozenset[Feature]] = frozenset()
    strength: ClassVar[Strength | None] = None
    switches: ClassVar[tuple[Switch, ...]] = ()
    all_active: ClassVar[bool] = False  # by custom, everyone fights at once
    battle_kinds: ClassVar[tuple[str, ...]] = (
        "options",
        "chart",
        "calendar",
        "house rule",
    )  # copied whole into a battle

    @property
    def name(self) -> str:
        return SYSTEMS[self.id].name

    @property
    def duel(self) -> bool:
        return self.rules.duel

    @property
    def models(self) -> Models:
        single: tuple[type[Record], ...] = (TypeChart, Calendar, SoundSet, StreamLook)
        common: tuple[type[Record], ...] = (Trainer, *single, Encounter, Place, Settlement, *JOURNAL)
        return {model.kind: model for model in common + self.sheets}

    @property
    def presets(self) -> dict[str, tuple[str, str]]:
        """The `PRESETS` that differ from one another in this system, the suggested one first."""
        differs = {"adventure": self.adventure_preset, "table": self.table_preset}
        return {key: words for key, words in PRESETS.items() if differs.get(key, True)}

    def has(self, feature: Feature) -> bool:
        return feature not in self.lacks

    def built_in(self, kind: str) -> Iterable[Record]:
        """The records of a kind that every campaign has, unless it stores its own under the same id."""
        return ()

    def options(self, preset: str, **changes: Any) -> Options:
        """A preset's house rules, with any changes."""
        presets = {"table": self.table_preset, "adventure": {**self.table_preset, **self.adventure_preset}}
        values = presets.get(preset, {})
        options = self.models["options"].model_validate({**values, **changes})
        assert isinstance(options, Options)
        return options

    def strength_from_video(self, video_level: int, content: Content | None = None) -> int | None:
        """The strength that a video-game level stands for, or None where levels mean nothing."""
        return None

    def foe_strength(self, video_level: int, content: Content | None = None) -> int | None:
        """The strength of a foe that has this level in the video games, even in a system with no levels."""
        return self.strength_from_video(video_level, content)

    def video_level(self, creature: Creature, content: Content | None = None) -> int | None:
        """The video-game level that its strength stands for, or None where levels mean nothing."""
        return None

    @abstractmethod
    def make_creature(self, content: Content, species: Species, strength: int | None = None) -> Creature:
        """A legal creature, ready to fight. With no strength, it is as the rules make one from a species."""
