"""The journal of a campaign, and the tables that the solo tools roll on."""

from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from dicebeast.content.collection import Content
from dicebeast.content.fields import Hint, Line, Name, Prose, Record, Sheet
from dicebeast.content.records import Calendar

CALM = -4  # where the drama escalator starts

Topic = Literal["note", "oracle", "plot", "facts", "scene", "check", "battle", "catch", "evolution"]
Small = Annotated[int, Field(ge=-99, le=99)]


class Entry(Record):
    """A result as it was rolled, or a note. It keeps words, so later edits to the tables never rewrite it."""

    kind: ClassVar[str] = "entry"
    number: int = 0  # its place in the journal
    day: int = 1
    topic: Topic = "note"
    question: Line = ""
    result: str = ""
    tone: Literal["", "good", "bad"] = ""
    facts: tuple[tuple[str, str], ...] = ()  # category and word
    working: str = ""
    twist: bool = False  # an "also" or a "however", which offers two facts
    foe: str = ""  # a species' id, but no `Ref`: the journal never stops one from being deleted
    battle: int | None = None  # the id of the one that was fought over a scene
    outcome: str = ""  # how that ended
    won: bool = False
    loot: tuple[str, ...] = ()  # who took what
    note: Prose = ""


def written(content: Content, *entries: Entry) -> list[Entry]:
    """The entries, dated today and placed after all the others."""
    last, today = max((other.number for other in content.all(Entry)), default=0), content.one(Calendar).day
    return [entry.changed(number=number, day=today) for number, entry in enumerate(entries, last + 1)]


class Drama(Record):
    """The drama escalator: the modifier that plot questions are asked with."""

    kind: ClassVar[str] = "drama"
    id: Annotated[str, Hint("hidden")] = "drama"
    value: int = CALM
    climax: bool = False

    @property
    def modifier(self) -> int:
        return max(0, self.value) if self.climax else self.value


class Likelihood(Sheet):
    """How likely a yes is, as a modifier to the oracle's die."""

    name: Name
    modifier: Small


class Category(Sheet):
    """One row of the fact table: a heading and its twelve words."""

    name: Name
    words: tuple[Name, ...] = Field(min_length=12, max_length=12)


_LIKELIHOODS = {"Unlikely": -4, "Somewhat unlikely": -2, "Even odds": 0, "Somewhat likely": 2, "Likely": 4}
_FACTS = {
    "See": "Bright Dim Glittering Blurred Colourful Pale Shadowed Towering Hidden Flickering Mirrored Distant",
    "Touch": "Rough Smooth Hot Cold Wet Dry Sharp Soft Sticky Heavy Trembling Brittle",
    "Taste": "Bitter Sour Salty Bland Spicy Metallic Rich Stale Burnt Fresh Savoury Sweet",
    "Hear": "Silent Whisper Echo Rhythm Shrill Rumble Song Loud Footsteps Crackle Voices Background",
    "Scent": "Smoky Floral Rotten Earthy Briny Woody Musty Herbal Animal Acrid Perfumed Clean",
    "Think": "Remember Doubt Apply Plan Compare Deceive Learn Observe Forget Invent Judge Explain",
    "Mood": "Afraid Angry Grieving Weary Suspicious Calm Curious Proud Lonely Playful Hopeful Joyful",
    "Time": "Stop Start Early Late Sudden Slow Again Old New Night Dawn Overdue",
    "Space": "Above Below Inside Outside Near Far Behind Between Narrow Open Edge Centre",
    "Change": "Grow Shrink Break Mend Arrive Leave Reveal Conceal Join Divide Reverse Transform",
    "Motive": "Protect Escape Hunt Trade Steal Avenge Explore Rule Warn Feed Repay Rescue",
    "Description": "Large Ruined Ornate Plain Wild Sacred Small Crowded Empty Strange Precious Dangerous",
}
_PLOT_QUESTIONS = (
    "Is what we came for here?",
    "Does someone here know the truth?",
    "Can we get through unseen?",
    "Does the trail lead on from here?",
    "Will an ally come in time?",
    "Can the foe be talked round?",
    "Do we learn who is behind it?",
    "Is there a safe way onward?",
    "Is the one we seek still alive?",
    "Does the foe have a weakness we can use?",
    "Are we ahead of our rivals?",
    "Can it be ended here?",
)


class SoloTables(Record):
    """The tables that the oracle, the facts and the plot questions are rolled on."""

    kind: ClassVar[str] = "tables"
    id: Annotated[str, Hint("hidden")] = "tables"
    # From the firmest no to the firmest yes. Each but the last has the highest total that gives it.
    answers: tuple[Name, ...] = Field(
        ("No, also", "No", "No, however", "Yes, however", "Yes", "Yes, also"), min_length=6, max_length=6
    )
    up_to: tuple[Small, ...] = Field((2, 4, 6, 8, 10), min_length=5, max_length=5)
    likelihoods: tuple[Likelihood, ...] = Field(
        default_factory=lambda: tuple(Likelihood(name=name, modifier=n) for name, n in _LIKELIHOODS.items()),
        min_length=5,
        max_length=5,
    )
    facts: tuple[Category, ...] = Field(
        default_factory=lambda: tuple(Category(name=name, words=tuple(row.split())) for name, row in _FACTS.items()),
        min_length=12,
        max_length=12,
    )
    plot_questions: tuple[Name, ...] = Field(_PLOT_QUESTIONS, min_length=12, max_length=12)

    @model_validator(mode="after")
    def _rising(self) -> Self:
        if any(low >= high for low, high in pairwise(self.up_to)):
            raise ValueError("Each of the oracle's totals must be higher than the one above it.")
        return self


JOURNAL: tuple[type[Record], ...] = (Entry, Drama, SoloTables)
