"""Turns a prepared encounter into the setup of a battle."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from dicebeast import limits
from dicebeast.battle.setup import Entrant, Setup, Squad
from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Team
from dicebeast.content.fields import Record
from dicebeast.content.records import Creature, Item, Move, Species, Trainer
from dicebeast.content.references import named_by, needed_with
from dicebeast.errors import DicebeastError


def build_setup(system: System, content: Content, encounter: Encounter) -> Setup:
    """Copies what the encounter needs out of the content. Raises DicebeastError if a side is empty."""
    shared = Content(record for kind in system.battle_kinds for record in content.of_kind(kind).values())
    built_in = (record for kind in system.models for record in system.built_in(kind))
    edited = [own for usual in built_in if (own := content.of_kind(usual.kind).get(usual.id)) and own != usual]
    shared = Content(needed_with(content, [*shared, *edited]))
    switches = {switch.key: switch.usual_at(encounter.backdrop) for switch in system.switches} | encounter.switches
    setup = Setup(encounter.name, shared, (), (), backdrop=encounter.backdrop, switches=switches, music=encounter.music)
    weather = [found for key in encounter.field_effects if (found := content.of_kind("condition").get(key))]
    setup = replace(with_records(setup, content, weather), field_effects=tuple(each.id for each in weather))
    places = []
    for side, lineup in enumerate((encounter.home, encounter.away)):
        before = len(setup.entrants)
        for team in lineup.teams:
            setup = with_team(setup, content, side, team.trainer)
            setup = with_creatures(setup, content, len(setup.teams) - 1, creatures_of(system, content, team))
        size = len(setup.entrants) - before
        if not size:
            raise DicebeastError(system.glossary.say("The {} side has no creatures yet.", ("home", "away")[side]))
        usual = size if system.all_active else len(lineup.teams)
        places.append(1 if system.duel else lineup.active or usual)
    return replace(setup, places=(places[0], places[1]), surprised=encounter.surprised)


def creatures_of(system: System, content: Content, team: Team) -> list[Creature]:
    """A team's own creatures, and then those made for it from species."""
    party = content.get(Trainer, team.trainer).party if team.trainer and team.whole_party else ()
    own = [content.get(Creature, creature) for creature in dict.fromkeys(party + team.creatures)]
    made = [system.make_creature(content, content.get(Species, r.species), r.strength) for r in team.recruits]
    return own + made


def with_team(setup: Setup, content: Content, side: int, trainer_id: str) -> Setup:
    """The setup with one more team, which has no creatures yet."""
    records: list[Record] = []
    if trainer_id:
        trainer = content.get(Trainer, trainer_id)
        records = [trainer, *needed_with(content, [content.get(Item, item) for item in trainer.bag])]
    return replace(setup, content=_plus(setup, records), teams=(*setup.teams, Squad(side, trainer_id)))


def with_creatures(setup: Setup, content: Content, team: int, creatures: Iterable[Creature]) -> Setup:
    """The setup with these creatures added to a team."""
    entrants = list(setup.entrants)
    records: list[Record] = []
    for creature in creatures:
        if len(entrants) >= limits.CREATURES_IN_A_BATTLE:
            raise DicebeastError(f"At most {limits.CREATURES_IN_A_BATTLE} can take part in one battle.")
        taken = {entrant.name for entrant in entrants}
        names = (creature.name if n == 1 else f"{creature.name} {n}" for n in count(1))
        own = content.find(Creature, creature.id) is not None
        entrants.append(Entrant(team, creature.id, next(name for name in names if name not in taken), own))
        records += [creature, content.get(Species, creature.species)]
        carried = [content.of_kind(kind)[record_id] for kind, record_id in named_by(content, creature)]
        carried += [found for key in creature.conditions if (found := content.of_kind("condition").get(key))]
        moves = [content.get(Move, move) for move in creature.moves]
        records += needed_with(content, [*moves, *carried, *_forms(content, content.get(Species, creature.species))])
    return replace(setup, content=_plus(setup, records), entrants=tuple(entrants))


def with_records(setup: Setup, content: Content, records: Iterable[Record]) -> Setup:
    """The setup with more of the campaign's records, such as a condition that the GM is about to give."""
    return replace(setup, content=_plus(setup, needed_with(content, list(records))))


def _forms(content: Content, species: Species) -> list[Record]:
    """The forms that items can unlock for a species."""
    return [form for each in getattr(species, "forms", ()) if (form := content.find(Species, each.species))]


def _plus(setup: Setup, records: list[Record]) -> Content:
    # The copies that the battle already has win over newer edits.
    return Content([*records, *setup.content])
