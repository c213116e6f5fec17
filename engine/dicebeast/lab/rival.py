"""Makes a trainer whom the party beats as often as the GM wants."""

from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from dicebeast.battle.system import System
from dicebeast.between_battles.exploring import trainer_fight
from dicebeast.between_battles.random_foes import FoeRequest, trainer_name, trainer_with, wild
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Recruit, Team
from dicebeast.content.party import party, party_lineup
from dicebeast.content.records import Creature
from dicebeast.errors import DicebeastError
from dicebeast.lab.balance.foes import Fight, Foes, foes_of
from dicebeast.lab.balance.scales import Scales
from dicebeast.lab.balance.search import NEAR, Search
from dicebeast.lab.results import Result
from dicebeast.lab.trial import Plan
from dicebeast.lab.workers import Work, WorkerPool

MOST_CREATURES = 6
_DRAWS = 4  # of other species, while no change to those drawn gives the odds
_USUAL_TRIES = 3  # counted as if played in full, for the progress bar


class RivalRequest(NamedTuple):
    """The trainer that the GM asks for."""

    wanted: float = 0.7  # the party's share of wins, from 0 to 1
    type: str = ""  # empty for any
    number: int | None = None  # of creatures; None for as many as it takes


class Rival(NamedTuple):
    """A new trainer, and how the rested party fares against them."""

    request: RivalRequest
    fight: Fight  # its sheets are the trainer, and then their creatures
    foes: Foes
    result: Result

    @property
    def miss(self) -> float:
        return abs(self.result.home_wins.share - self.request.wanted)

    @property
    def reached(self) -> bool:
        return self.miss <= NEAR


def make_rival(
    system: System, content: Content, request: RivalRequest, plan: Plan, rng: Random, work: Work | None = None
) -> Rival:
    """The trainer that comes nearest to the request.

    Raises DicebeastError if there is no party, or no species of the type.
    """
    own = [content.get(Creature, key) for trainer in party(content) for key in trainer.party]
    if not own:
        advice = "There is no party to fight yet. On the Trainers page, give a player's trainer a creature."
        raise DicebeastError(system.glossary.say(advice))
    content = content.with_records(map(system.builder.rest, own))
    first_guess = FoeRequest(request.type, _usual_strength(system, content), MOST_CREATURES + len(own))
    number, familiar = request.number or min(len(own), MOST_CREATURES), {creature.species for creature in own}
    name, rivals = trainer_name(content, rng), list[Rival]()
    with WorkerPool(work or Work(), plan.battles * _USUAL_TRIES) as pool:
        while len(rivals) < _DRAWS and not any(rival.reached for rival in rivals):
            drawn = list(dict.fromkeys(wild(system, content, first_guess, rng)))
            drawn.sort(key=lambda recruit: recruit.species in familiar)
            rivals.append(_tuned(system, content, request, name, list(islice(cycle(drawn), number)), plan, pool))
    return min(rivals, key=lambda rival: rival.miss)


def _usual_strength(system: System, content: Content) -> int | None:
    lineup = party_lineup(content)
    own = foes_of(system, content, Encounter(name="The party", home=lineup, away=lineup))
    strengths = [foe.strength for foe in own.each if foe.strength is not None]
    return max(0, round(fmean(strengths))) if strengths else None


def _tuned(
    system: System,
    content: Content,
    request: RivalRequest,
    name: str,
    recruits: list[Recruit],
    plan: Plan,
    pool: WorkerPool,
) -> Rival:
    """Adjusts the foes to the odds wanted. They are recruits, so each strength gives them the moves that go with it."""

    def fight_of(foes: Foes) -> Fight:
        members = [foe.member for foe in foes.each if isinstance(foe.member, Recruit)]
        trainer, creatures = trainer_with(system, content, name, members)
        return Fight(trainer_fight(content, name, trainer.id), (trainer, *creatures))

    draft = trainer_fight(content, name, "")
    draft = draft.changed(away=draft.away.changed(teams=[Team(recruits=tuple(recruits))]))
    scales = Scales(system, content, draft, request.type)
    ways = [scales.strength, scales.stage, *([] if request.number else [scales.number])]
    search = Search(system.id, lambda foes: fight_of(foes).setup(system, content), request.wanted, plan, pool)
    foes = scales.standing
    if not search.reaches(foes):
        foes = next(filter(None, (search.along(foes, first, ways) for first in ways)), foes)
    return Rival(request, fight_of(foes), foes, search.result(foes))
