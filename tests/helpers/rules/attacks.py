"""Battles with the libraries' own damaging moves, for the tests of what those do."""

from functools import cache

from dicebeast.battle.build_setup import with_records
from dicebeast.battle.odds import odds_of
from dicebeast.battle.state import FIELD, Area
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Species
from dicebeast.effects.outcomes.turns import Say
from dicebeast.effects.records import Condition
from dicebeast.effects.rule import Rule
from dicebeast.systems import load_system
from dicebeast.videogame.sheets import VideoMove
from helpers.rules.effects import use
from helpers.rules.energy import NO_REACTIONS
from helpers.rules.scripted import Scripted

# A turn that rolls no die and does no harm.
DAWDLE = VideoMove(
    id="dawdle", name="Dawdle", category="status", aim="the user", rules=(Rule(when="hits", then=(Say(),)),)
)


@cache
def library(rules, edition):
    return Content([*load_library(load_system(rules), edition), DAWDLE])


def duel(home, away, rules="same", edition="gen4", preset="adventure", active=1, reactions=False, **options):
    """Each side is creatures with commas between, each a species, its moves and any @item: "onix dig @Leftovers".

    None has an ability, and all know Dawdle.
    """
    system, content = load_system(rules), library(rules, edition)

    def creature(words):
        words, _, item = words.partition("@")
        species, *moves = words.split()
        made = system.make_creature(content, content.get(Species, species))
        return made.changed(moves=(*moves, DAWDLE.id), ability="", held_item=item.strip())

    sides = [[creature(words) for words in side.split(",")] for side in (home, away)]
    switches = NO_REACTIONS if rules == "energy" and not reactions else None
    table = Scripted(
        system, [*content, system.options(preset, **options)], *sides, active=(active,) * 2, switches=switches
    )
    table.system, table.content = system, content
    return table


def put(table, condition, fighter=None, value=5):
    """Sets a condition on a fighter or its side, or on the field."""
    record = table.content.find(Condition, condition)
    if record:
        table.rules = table.system.rules(with_records(table.rules.setup, table.content, [record]))
    if record and record.carrier != "a creature":
        side = FIELD if fighter is None else table[fighter].side
        table.state.areas.setdefault(side, Area(side)).conditions[condition] = value
    else:
        table[fighter].conditions[condition] = value


def losses(table, move, target=1):
    """The exact chance of each loss of HP."""
    hp = table[target].hp
    return odds_of(
        table.rules.round, table.state, use(move, 0, target), lambda play: hp - play.state.fighters[target].hp
    )


def dawdle(actor=1):
    return use(DAWDLE.id, actor, actor)
