"""A battle retold from its stored steps, as Markdown or as a forum's BBCode."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from dicebeast.battle.audience import audience_of
from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import CAUGHT, GONE, NOBODY
from dicebeast.battle.view_model import BattleView, Card
from dicebeast.battle.views import view_of
from dicebeast.dice.rolls import Keep, Read, Request, Roll, Successes, which_count
from dicebeast.words import capitalised, counted, listed


class Line(NamedTuple):
    """One line of a recap."""

    text: str
    strong: bool = False


class Section(NamedTuple):
    """One round of a recap, or its start or end."""

    heading: str
    lines: list[Line]


class Recap(NamedTuple):
    """A battle retold, before it is given any markup."""

    title: str
    result: str
    sections: list[Section]


def gm_recap(battle: Battle) -> Recap:
    """The recap for the GM: everything, with each roll's arithmetic."""
    view = view_of(battle.rules, battle.state)
    steps = [(view.names, step.events) for step in battle.store.steps(0, battle.cursor + 1)]
    return _recap(battle.setup.name, view, steps, rolls=False)


def players_recap(battle: Battle) -> Recap:
    """The recap for players: only what the audience saw."""
    seen = [audience_of(battle, step) for step in battle.store.steps(0, battle.cursor + 1)]
    view = seen[-1].view
    return _recap(title_of(view), view, [(each.view.names, each.events) for each in seen], rolls=True)


def title_of(view: BattleView) -> str:
    """A title for whoever has this view. The battle's own name may be a secret, or give away a disguise."""
    return " against ".join(view.sides)


def result_of(view: BattleView) -> str:
    rounds = counted(view.round, "round")
    if not view.outcome:
        return f"Paused in round {view.round}."
    if view.outcome.winner == NOBODY:
        return f"A draw after {rounds}."
    return f"Victory for {view.sides[view.outcome.winner]} after {rounds}."


def _recap(title: str, end: BattleView, steps: Sequence[tuple[list[str], Sequence[Event]]], rolls: bool) -> Recap:
    """Retells the steps. With `rolls`, dice get a line of their own, for a recap that has no arithmetic."""
    sections = [Section("The start", [])]
    for names, events in steps:
        for event in _coins_together(events):
            if event.kind is Kind.ROUND:
                sections.append(Section(event.sentence(names), []))
            elif event.text:
                strong = event.kind in (Kind.ACT, Kind.THROW, Kind.FAINT, Kind.CAUGHT, Kind.END)
                sections[-1].lines.append(Line(event.sentence(names), strong))
            elif rolls and event.roll and event.actor != NOBODY:
                sections[-1].lines.append(Line(_rolled(names[event.actor], event.roll)))
    sides = [
        Line(f"{name}: {listed(_standing(card) for card in cards)}")
        for side, name in enumerate(end.sides)
        if (cards := [card for card in end.cards if card.side == side and card.place != GONE])
    ]
    return Recap(title, result_of(end), [each for each in (*sections, Section("At the end", sides)) if each.lines])


def _coins_together(events: Sequence[Event]) -> Iterator[Event]:
    """Makes one flip of those that follow each other for one thing: "Where" of "Where, first coin" and the rest."""

    def flip_for(event: Event) -> tuple[int, str] | None:
        roll = event.roll
        return (
            (event.actor, roll.request.purpose.partition(",")[0]) if roll and roll.request.read is Read.HEADS else None
        )

    for flip, run in groupby(events, flip_for):
        if flip:
            faces = tuple(face for event in run if event.roll for face in event.roll.faces)
            yield Event(Kind.ROLL, actor=flip[0], roll=Roll(Request(*flip, 2, len(faces), Read.HEADS), faces))
        else:
            yield from run


def _rolled(name: str, roll: Roll) -> str:
    _, purpose, sides, dice, read = roll.request
    faces = listed(map(str, roll.faces))
    if read is Read.HEADS:
        said = f"flips {roll.said()}"
    elif read in (Read.BEST, Read.WORST):
        said = f"rolls {faces} on two d{sides}s, and keeps the {'higher' if read is Read.BEST else 'lower'}"
    elif isinstance(read, Keep | Successes):
        said = f"rolls {faces} on {dice}d{sides}, and counts {which_count(read)}: {roll.result()}"
    elif read is Read.POOL and dice > 1:
        said = f"rolls {faces} on {dice}d{sides}"
    else:
        said = f"rolls {sum(roll.faces)} on {dice if dice > 1 else 'a '}d{sides}"
    return f"{capitalised(purpose)}: {name} {said}"


def _standing(card: Card) -> str:
    state = card.hp_text if card.able else "caught" if card.place == CAUGHT else "down"
    return f"{card.name} ({state})" if state else card.name


def markdown(recap: Recap) -> str:
    def text(words: str) -> str:
        words = re.sub(r"[\\`*_\[\]<>#|~&$]", r"\\\g<0>", " ".join(words.split()))
        # These would start a list, but only at the start of a line.
        return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", words)

    parts = [f"# {text(recap.title)}", text(recap.result)]
    for heading, lines in recap.sections:
        items = (f"- **{text(line.text)}**" if line.strong else f"- {text(line.text)}" for line in lines)
        parts += [f"## {text(heading)}", "\n".join(items)]
    return "\n\n".join(parts) + "\n"


def bbcode(recap: Recap) -> str:
    def text(words: str) -> str:
        # Forums share no way to escape a bracket, so a name's brackets become look-alikes.
        return " ".join(words.split()).replace("[", "［").replace("]", "］")

    parts = [f"[b][u]{text(recap.title)}[/u][/b]\n{text(recap.result)}"]
    for heading, lines in recap.sections:
        items = (f"[*][b]{text(line.text)}[/b]" if line.strong else f"[*]{text(line.text)}" for line in lines)
        parts.append("\n".join([f"[b]{text(heading)}[/b]", "[list]", *items, "[/list]"]))
    return "\n\n".join(parts) + "\n"


class Markup(NamedTuple):
    """A format that a recap can be written in."""

    name: str
    suffix: str
    write: Callable[[Recap], str]


MARKUPS = (Markup("Markdown", "md", markdown), Markup("BBCode", "txt", bbcode))
