"""The records that every system has."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from dicebeast.content.animations import Animation, AnimationName
from dicebeast.content.collection import Content
from dicebeast.content.fields import (
    Count,
    CreatureId,
    Hint,
    ItemId,
    Line,
    MoveId,
    Name,
    Named,
    PictureId,
    Record,
    Sheet,
    SoundId,
    SpeciesId,
    TypeName,
)
from dicebeast.glossary import USUAL, Glossary

Calling = Literal["trainer", "warrior", "rogue", "healer", "mage", "ranger", "commoner", "brute", "skeleton"]
Body = Literal[
    "automatic", "quadruped", "biped", "bird", "fish", "serpent", "bug", "blob", "plant", "spirit", "golem",
    "dragon", "shell", "humanoid", "puff", "runner", "bat", "moth", "wasp", "beetle", "grub", "cocoon", "crab", "snail",
    "clam", "jellyfish", "starfish", "seahorse", "seal", "orb", "floater", "cluster", "mound", Calling,
]  # fmt: skip
Feature = Literal[
    "fur", "scales", "smooth", "carapace", "snout", "incisors", "horn", "shell", "wings", "hooves", "toadstool"
]
# The parts of a portrait that only its own controls change.
PortraitSeed = Annotated[int, Field(ge=0, lt=2**32), Hint("hidden")]  # each number is another drawing
FlipPicture = Annotated[bool, Hint("hidden")]  # its picture faces right, and not left as most sprites do


class Learned(Sheet):
    """One line of a species' learnset."""

    move: MoveId = Field(title="Move", description="The move it learns.")
    level: int = Field(1, ge=0, le=100, title="Level", description="The video-game level that teaches it.")


class Evolution(Sheet):
    """One way in which a species evolves."""

    species: SpeciesId = Field(title="Into", description="What it becomes.")
    level: int | None = Field(None, ge=1, le=100, title="Level", description="In the video games; may be empty.")
    how: Line = Field("", title="How", description="Anything else that it takes.")


class Species(Named):
    """A kind of creature. Each system adds its own stats, in `system.models["species"]`."""

    kind: ClassVar[str] = "species"
    number: int | None = Field(None, ge=0, le=999_999, title="No.", description="Its place in the index.")
    types: tuple[TypeName, ...] = Field((), max_length=2, title="Types", description="One or two types.")
    learnset: tuple[Learned, ...] = Field(
        (), title="Learnset", description="The moves it learns, at video-game levels (1 to 100)."
    )
    evolutions: tuple[Evolution, ...] = Field(
        (), title="Evolutions", description="What it can become, at video-game levels (1 to 100)."
    )
    stage: int = Field(0, ge=0, le=2, title="Times evolved", description="0 for the first of its line.")
    picture: PictureId = Field("", title="Picture", description="Shown in place of the drawn portrait.")
    body: Body = Field("automatic", title="Body", description="The shape of the drawn portrait.")
    family: Line = Field("", title="Family", description="Those of one family are drawn alike.")
    colour: Annotated[Line, Hint("appended")] = Field(
        "", title="Colour", description="Of the drawn portrait, such as Red. Empty: one that suits its type."
    )
    trim: Annotated[Line, Hint("appended")] = Field(
        "", title="Trim", description="The colour of the drawn portrait's crest, fins and markings."
    )
    features: Annotated[tuple[Feature, ...], Hint("appended")] = Field(
        (), title="Features", description="What the drawn portrait has. With none, chance decides."
    )
    height: Annotated[float, Hint("appended")] = Field(
        0.0, ge=0, le=1000, title="Height", description="In metres. A larger creature is drawn a little larger."
    )
    portrait_seed: PortraitSeed = 0
    flip_picture: FlipPicture = False
    cry: SoundId = ""

    def taught_moves(self) -> dict[str, str]:
        """The machine, tutor and egg moves of the species, each with how it is learned."""
        return {}

    def physique(self) -> tuple[float, float, float]:
        """Bulk, power and speed from 0 to 1, which shape the drawn portrait."""
        return (0.5, 0.5, 0.5)


class Move(Named):
    """Something that a creature can do in battle. Each system with moves adds what it does, in its own model."""

    kind: ClassVar[str] = "move"
    animation: Annotated[AnimationName, Hint("appended")] = Field(
        "automatic", title="Animation", description="How it looks on the board. It changes no rule."
    )

    def shown_as(self) -> Animation:
        """The animation that the GM picked, or else the one that suits it."""
        suited = self.suited_animation()
        return suited if self.animation == "automatic" else suited._replace(name=self.animation)

    def suited_animation(self) -> Animation:
        return Animation("charge")

    def usual_power(self) -> float:
        """A rough measure by which to rank attacks, on the scale of the video games' power."""
        return 60

    def dependable(self) -> bool:
        """Whether the move is a plain attack that suits any fight, with no ruling and no great drawback."""
        return False

    def sentence(self, content: Content | None = None) -> str:
        """What the move does, generated from its fields. `content` has the names of the records that it mentions."""
        raise NotImplementedError

    def brief(self, content: Content | None = None) -> str:
        """What the move does, short enough for a card or a table's row."""
        return self.sentence(content)


class Item(Named):
    """Something that a trainer can buy and carry."""

    kind: ClassVar[str] = "item"
    price: int = Field(0, ge=0, le=10**9, title="Price", description="What the shop asks for one.")

    @property
    def is_ball(self) -> bool:
        return False

    @property
    def only_held(self) -> bool:
        """Whether the item acts only while a creature holds it, so that a trainer cannot use it in battle."""
        return False

    def sentence(self, content: Content | None = None) -> str:
        """What the item does, generated from its fields."""
        raise NotImplementedError


class Creature(Named):
    """One individual creature. Editing it never changes its species."""

    kind: ClassVar[str] = "creature"
    species: SpeciesId = Field(title="Species", description="What kind of creature it is.")
    gender: Literal["none", "female", "male"] = Field(
        "none", title="Gender", description="A few moves and abilities go by it."
    )
    moves: tuple[MoveId, ...] = Field((), title="Moves", description="The moves it knows.")
    picture: PictureId = Field("", title="Picture", description="Shown in place of its species' picture.")
    flip_picture: FlipPicture = False
    damage: int = Field(0, ge=0, le=10**6, title="HP lost", description="Wounds that a rest will heal.")
    # Both use the keys of a fighter's conditions and meters, which they seed in the next battle.
    conditions: Annotated[dict[Name, Count], Hint("hidden")] = Field(default_factory=dict)
    spent: Annotated[dict[Name, Count], Hint("hidden")] = Field(default_factory=dict)


class Trainer(Named):
    """A player's character or a foe, with a party of creatures, a bag and money."""

    kind: ClassVar[str] = "trainer"
    picture: PictureId = Field("", title="Picture", description="Shown on the trainer's sheet.")
    flip_picture: FlipPicture = False
    body: Annotated[Calling, Hint("hidden")] = "trainer"
    colour: Annotated[Line, Hint("hidden")] = ""  # of the drawn portrait's clothes
    trim: Annotated[Line, Hint("hidden")] = ""  # and of its hair
    portrait_seed: PortraitSeed = 0
    money: int = Field(0, ge=-(10**9), le=10**9, title="Money", description="What they have to spend.")
    bag: dict[ItemId, Count] = Field(default_factory=dict, title="Bag", description="Items they carry.")
    party: tuple[CreatureId, ...] = Field((), title="Party", description="Who fights, the lead first.")
    box: tuple[CreatureId, ...] = Field((), title="Box", description="Who stays at home.")
    group: Annotated[Line, Hint("appended")] = Field(
        "", title="Group", description="Such as a gym, a gang or Tuesday's players. A group joins a fight together."
    )
    # Read these two through `content.party`, which works out a role that is None.
    role: Annotated[Literal["player", "gm"] | None, Hint("hidden")] = None
    absent: Annotated[bool, Hint("hidden")] = False  # a player who is not here tonight


class Options(Record):
    """A system's house rules. Field defaults are the rules as written."""

    kind: ClassVar[str] = "options"
    glossary: ClassVar[Glossary] = USUAL  # the system's, for sentences that are made from the content alone
    id: Annotated[str, Hint("hidden")] = "options"


class TypeChart(Record):
    """The campaign's types, and how each does against each other."""

    kind: ClassVar[str] = "chart"
    id: Annotated[str, Hint("hidden")] = "chart"
    types: tuple[Name, ...] = ()
    # Attacking type, then defending type. A pair that is left out is neutral.
    matchups: dict[Name, dict[Name, Annotated[float, Field(ge=0, le=2)]]] = Field(default_factory=dict)

    def factor(self, attacking: str, defending: tuple[str, ...]) -> float:
        row = self.matchups.get(attacking, {})
        factor = 1.0
        for type_name in defending:
            factor *= row.get(type_name, 1)
        return factor


class SoundSet(Record):
    """The GM's own sounds, by the names of the usual ones that they replace."""

    kind: ClassVar[str] = "sounds"
    id: Annotated[str, Hint("hidden")] = "sounds"
    replaced: dict[Name, SoundId] = Field(default_factory=dict)


class Calendar(Record):
    """The campaign's date, as a count of days."""

    kind: ClassVar[str] = "calendar"
    id: Annotated[str, Hint("hidden")] = "calendar"
    day: int = Field(1, ge=1, title="Day", description="The campaign's day.")
