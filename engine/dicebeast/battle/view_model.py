"""What the screens are given to draw, in any system: cards, chips and labels. Nothing here can hold a sealed order."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from dicebeast.battle.state import NOBODY, Outcome
from dicebeast.content.records import Creature, Species, Trainer


class Chip(NamedTuple):
    """A small coloured label on a card, a button or the battlefield."""

    label: str
    # "good", "bad", "neutral", "gm", "burn", "freeze", "paralysis", "poison", "sleep", "confusion", or a type
    tone: str = "neutral"
    help: str = ""
    gm_only: bool = False  # its label holds a stat or the odds, so the audience never sees it
    left: int = 0  # the turns or rounds for which it has yet to last, if it is counting down


class Label(NamedTuple):
    """How a button reads."""

    name: str
    text: str = ""
    menu: str = ""  # the small button it is under, such as "Item"; empty for a large card
    chips: tuple[Chip, ...] = ()
    help: str = ""


class Meter(NamedTuple):
    """A resource that a fighter spends: energy, or a pool of dice."""

    label: str
    value: int
    maximum: int
    pips: bool = False  # drawn as dice that are kept or lost, not as a bar


class BodyPart(NamedTuple):
    # "head", "chest", "abdomen", "left arm", "right arm", "upper left leg", "lower right leg" and so on
    name: str
    wounds: tuple[str, ...] = ()  # "light", "heavy" or "deadly"
    useless: bool = False


class Look(NamedTuple):
    """All that a portrait is drawn from. It holds no name or id, only their hashes."""

    seed: int
    family: int
    types: tuple[str, ...] = ()
    body: str = "automatic"
    stage: int = 0
    physique: tuple[float, float, float] = (0.5, 0.5, 0.5)  # bulk, power, speed
    picture: str = ""
    flip_picture: bool = False
    colour: str = ""
    trim: str = ""
    features: tuple[str, ...] = ()
    height: float = 0  # in metres; 0 if it is not known
    varied: bool = False  # the GM has asked for another drawing
    silhouette: bool = False

    def as_silhouette(self) -> "Look":
        """A dark figure that keeps only the body plan, and so is the same for every species that has it."""
        body = "blob" if self.body == "automatic" else self.body
        return Look(0, 0, body=body, stage=1, features=("smooth",), silhouette=True)


def look_of(species: Species, creature: Creature | None = None) -> Look:
    """A species' portrait, or that of one of its creatures. It goes by the id, so that renaming leaves it alone."""
    seed, family = (
        zlib.crc32(key.encode(), species.portrait_seed) for key in (species.id, species.family or species.id)
    )
    pictured = creature if creature and creature.picture else species
    return Look(
        seed, family, species.types, species.body, species.stage, species.physique(), pictured.picture,
        pictured.flip_picture, species.colour, species.trim, species.features, species.height,
        varied=bool(species.portrait_seed),
    )  # fmt: skip


def look_of_trainer(trainer: Trainer) -> Look:
    seed = zlib.crc32(trainer.id.encode(), trainer.portrait_seed)
    drawn = Look(seed, seed, body=trainer.body, colour=trainer.colour, trim=trainer.trim)
    return drawn._replace(picture=trainer.picture, flip_picture=trainer.flip_picture)


@dataclass(frozen=True)
class Card:
    """One fighter. `BattleView.cards` is indexed by the ids that events use."""

    id: int
    side: int
    name: str
    look: Look
    place: str
    slot: int
    hp: int
    max_hp: int
    hp_text: str  # "4 / 9"; a word, or nothing, when the number is hidden
    able: bool = True  # still in the fight, on the field or the bench
    rank: str = ""  # "Lv 3"
    owner: str = ""  # its trainer, or "Wild"
    types: tuple[str, ...] = ()
    chips: tuple[Chip, ...] = ()
    meters: tuple[Meter, ...] = ()
    body: tuple[BodyPart, ...] = ()
    moves: tuple[str, ...] = ()
    stats: tuple[tuple[str, str], ...] = ()  # label and value, for the GM's tooltip
    pose: str = ""  # "fallen", "hidden", "away" (out of reach) or "asleep"
    hp_bar: bool = True
    # Where the rules let them act. Each is `gm_only` until it has shown itself.
    ability: Chip | None = None
    item: Chip | None = None
    cry: str = ""  # the id of its species' sound file
    owner_look: Look | None = None  # of its trainer


@dataclass(frozen=True)
class BattleView:
    """All that the board draws of one position."""

    round: int
    sides: tuple[str, str]  # their names
    places: tuple[int, int]
    cards: tuple[Card, ...]
    backdrop: str = "dusk"
    acting: int = NOBODY
    order: tuple[tuple[int, ...], ...] = ()  # the initiative strip; fighters in one group act together
    field: tuple[Chip, ...] = ()  # facts about the battlefield, weather and house rules
    outcome: Outcome | None = None
    side_effects: tuple[tuple[Chip, ...], tuple[Chip, ...]] = ((), ())  # screens and hazards, on each side
    felled: str = "By knockout"  # the system's words for an outcome of "knockout"
    music: str = ""  # the id of a sound file

    @property
    def names(self) -> list[str]:
        return [card.name for card in self.cards]
