"""The ways to make foes harder or easier. Each is a scale of notches: 0 is no change, and higher is harder."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from dicebeast import limits
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.battle.system import System
from dicebeast.between_battles.random_foes import FoeRequest, wild
from dicebeast.content.builder import Lesson
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Recruit
from dicebeast.content.nicknames import named_after
from dicebeast.content.records import Creature, Move, Species, TypeChart
from dicebeast.errors import DicebeastError
from dicebeast.lab.balance.foes import Fight, Foe, Foes, fight_with, foes_of

_FULL_TEAM, _FULL_MOVES = 6, 4
_CHOICES = 12  # species from which to pick those who join
_CLEARLY = 1.2  # a move counts as stronger with this many times another's power
_KEPT_BY_A_NEW_STAGE = ("id", "name", "notes", "gender", "held_item")


class Scale(NamedTuple):
    """The foes at each notch from `lowest` to `highest`."""

    lowest: int
    highest: int
    at: Callable[[int], Foes]


Way = Callable[[Foes], Scale]
_Powers = dict[str, float]  # by move


class Scales:
    """The scales of one encounter. Foes that join or evolve keep to `type`, or to that of most of a trainer's."""

    def __init__(self, system: System, content: Content, encounter: Encounter, type: str = "") -> None:
        self._system, self._content, self._encounter = system, content, encounter
        self.standing = foes_of(system, content, encounter)
        self.setup = build_setup(system, content, encounter)
        self._home = [self.setup.species(n) for n in range(len(self.setup.entrants) - len(self.standing.each))]
        entered = Counter(entrant.creature for entrant in self.setup.entrants)
        self._shared = {creature for creature, times in entered.items() if times > 1}
        self._trained = bool(type) or any(team.trainer for team in encounter.away.teams)
        types = Counter(name for foe in self.standing.each for name in self._species(foe).types)
        of_most = (name for name, times in types.most_common() if 2 * times > len(self.standing.each))
        self._type = type or (next(of_most, "") if self._trained else "")

    @property
    def ways(self) -> tuple[Way, ...]:
        """The ways to change the foes, the mildest first."""
        return (self.strength, self.moves, self.stage, self.on_the_field, self.number)

    def fight(self, foes: Foes) -> Fight:
        return fight_with(self._content, self._encounter, self.standing, foes)

    def strength(self, foes: Foes) -> Scale:
        """Each notch up makes one more foe a step stronger, the last first."""
        scale, count = self._system.strength, len(foes.each)
        strengths = [foe.strength for foe in foes.each if foe.strength is not None]
        if scale is None or len(strengths) < count:
            return _listed(foes, (), ())
        setup = self.fight(foes).setup(self._system, self._content)
        roster = self._system.rules(setup).roster
        fighters = {entrant.creature: number for number, entrant in enumerate(setup.entrants)}

        def at(notches: int) -> Foes:
            scaled = []
            for place, (foe, was) in enumerate(zip(foes.each, strengths, strict=True)):
                strength = max(min(scale.low, was), min(was + (notches + place) // count, max(scale.high, was)))
                if strength == was:
                    scaled.append(foe)
                elif isinstance(foe.member, Creature) and self._is_own(foe):
                    sheet = roster.at_strength(fighters[foe.member.id], strength)
                    scaled.append(foe._replace(member=sheet, strength=strength))
                else:
                    recruit = Recruit(species=foe.member.species, strength=max(0, strength))
                    scaled.append(foe._replace(member=recruit, strength=strength))
            return foes._replace(each=tuple(scaled))

        return Scale(count * min(0, scale.low - max(strengths)), count * max(0, scale.high - min(strengths)), at)

    def number(self, foes: Foes) -> Scale:
        """The scale of how many foes there are. The weakest sit out first, and those who join are like the weakest."""
        ranked = sorted(foes.each, key=lambda foe: (foe.strength or 0, self._species(foe).stage))
        fewer = [foes._replace(each=_without(foes.each, ranked[:n])) for n in range(1, len(ranked))]
        most = max(_FULL_TEAM, len(self._home), 0 if self._trained else 2 * len(ranked))
        room = max(0, min(most, limits.CREATURES_IN_A_BATTLE - len(self._home)) - len(ranked))
        strength = ranked[0].strength
        added = [
            Foe(ranked[0].team, Recruit(species=species.id, strength=strength and max(0, strength)), strength)
            for species in islice(cycle(self._reinforcements(ranked)), room)
        ]
        return _listed(foes, fewer, (foes._replace(each=(*foes.each, *added[: n + 1])) for n in range(room)))

    def on_the_field(self, foes: Foes) -> Scale:
        """How many fight at once, up to as many as the home side has on the field."""
        if self._system.duel or self._system.all_active:
            return _listed(foes, (), ())
        now = min(foes.active or self.setup.places[AWAY], len(foes.each))
        more = range(now + 1, min(self.setup.places[HOME], len(foes.each)) + 1)
        fewer = range(now - 1, len(self._encounter.away.teams) - 1, -1)
        return _listed(foes, (foes._replace(active=n) for n in fewer), (foes._replace(active=n) for n in more))

    def stage(self, foes: Foes) -> Scale:
        """Each notch moves one more foe along its evolution line."""
        earlier = {each.species: species for species in self._content.all(Species) for each in species.evolutions}

        def devolved(foe: Foe) -> Foe | None:
            return self._as_one_of(foe, [earlier[foe.member.species]] if foe.member.species in earlier else [])

        def evolved(foe: Foe) -> Foe | None:
            later = (self._content.get(Species, each.species) for each in self._species(foe).evolutions)
            return self._as_one_of(foe, later)

        return _listed(foes, _in_turn(foes, devolved, 2), _in_turn(foes, evolved, 2))

    def moves(self, foes: Foes) -> Scale:
        """Each notch takes one more foe's best attack away, or teaches it a better one. Recruits keep their own."""
        return _listed(foes, _in_turn(foes, self._worse_move, _FULL_MOVES - 1), _in_turn(foes, self._better_move, 2))

    def _species(self, foe: Foe) -> Species:
        return self._content.get(Species, foe.member.species)

    def _is_own(self, foe: Foe) -> bool:
        """Whether the foe has a sheet that can be changed, because nobody else in the fight uses it."""
        return isinstance(foe.member, Creature) and foe.member.id not in self._shared

    def _reinforcements(self, ranked: list[Foe]) -> list[Species]:
        """Others of the trainer's type, those nearest the weakest foe's stage first, and then more of the same."""
        present = [self._species(foe) for foe in ranked]
        if not (self._trained and self._system.has("trainers")):
            return present
        try:
            met = wild(self._system, self._content, FoeRequest(self._type, ranked[0].strength, _CHOICES), Random(0))
        except DicebeastError:  # none of the type is ever met by chance
            return present
        others = (self._content.get(Species, key) for key in dict.fromkeys(recruit.species for recruit in met))
        new = [each for each in others if each not in present]
        return sorted(new, key=lambda each: abs(each.stage - present[0].stage)) + present

    def _as_one_of(self, foe: Foe, stages: Iterable[Species]) -> Foe | None:
        """The foe made afresh as the first of these that keeps the trainer's type."""
        old = self._species(foe)
        new = next((each for each in stages if self._type in each.types or self._type not in old.types), None)
        if new is None:
            return None
        strength = foe.strength and max(0, foe.strength)
        if not (isinstance(foe.member, Creature) and self._is_own(foe)):
            return foe._replace(member=Recruit(species=new.id, strength=strength))
        kept = {field: value for field, value in named_after(foe.member, old, new) if field in _KEPT_BY_A_NEW_STAGE}
        return foe._replace(member=self._system.make_creature(self._content, new, strength).changed(**kept))

    def _attacks(self, creature: Creature, moves: Iterable[Move]) -> _Powers:
        """Roughly how hard each attack among the moves hits the home side."""
        chart, builder = self._content.one(TypeChart), self._system.builder
        views = ((move, builder.move_view(self._content, creature, move)) for move in moves)
        return {
            move.id: move.usual_power() * fmean(chart.factor(view.type, target.types) for target in self._home)
            for move, view in views
            if view.attacks
        }

    def _known_and_learnable(self, creature: Creature, lessons: list[Lesson]) -> tuple[_Powers, _Powers]:
        learnable = (each.move for each in lessons if each.ready and each.move.dependable())
        known = (self._content.get(Move, move) for move in creature.moves)
        return self._attacks(creature, known), self._attacks(creature, learnable)

    def _worse_move(self, foe: Foe) -> Foe | None:
        if not (isinstance(foe.member, Creature) and self._is_own(foe) and foe.member.moves):
            return None
        by_level = self._system.builder.lessons(self._content, foe.member)
        known, learnable = self._known_and_learnable(foe.member, by_level)
        best = max(known, key=known.__getitem__, default="")
        worse = {move: power for move, power in learnable.items() if 0 < _CLEARLY * power <= known.get(best, 0)}
        instead = [min(worse, key=worse.__getitem__)] if worse else []
        if not instead and sum(power > 0 for power in known.values()) < 2:
            return None
        moves = [move for move in foe.member.moves if move != best] + instead
        return foe._replace(member=foe.member.changed(moves=moves))

    def _better_move(self, foe: Foe) -> Foe | None:
        if not (isinstance(foe.member, Creature) and self._is_own(foe) and foe.member.moves):
            return None
        in_any_way = self._system.builder.all_lessons(self._content, foe.member)
        known, learnable = self._known_and_learnable(foe.member, in_any_way)
        best = max(learnable, key=learnable.__getitem__, default="")
        if not best or learnable[best] <= _CLEARLY * max(known.values(), default=0):
            return None
        moves = list(foe.member.moves)
        if len(moves) >= _FULL_MOVES:
            moves.remove(min(known, key=known.__getitem__, default=moves[0]))
        return foe._replace(member=foe.member.changed(moves=[*moves, best]))


def _listed(foes: Foes, easier: Iterable[Foes], harder: Iterable[Foes]) -> Scale:
    below, above = list(easier), list(harder)
    notches = [*reversed(below), foes, *above]
    return Scale(-len(below), len(above), lambda notch: notches[notch + len(below)])


def _in_turn(foes: Foes, change: Callable[[Foe], Foe | None], times: int) -> Iterator[Foes]:
    """The foes after each change, made to one foe at a time from the last, and at most `times` to each."""
    for _ in range(times):
        for place in reversed(range(len(foes.each))):
            if changed := change(foes.each[place]):
                foes = foes.replacing(place, changed)
                yield foes


def _without(foes: tuple[Foe, ...], gone: list[Foe]) -> tuple[Foe, ...]:
    return tuple(foe for foe in foes if not any(foe is other for other in gone))
