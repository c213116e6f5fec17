"""Outcomes that change what a creature is: its types, stats, ability, form and moves."""

from collections.abc import Iterable
from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.events import Kind
from dicebeast.battle.state import Fighter
from dicebeast.battle.turn_order import at_random
from dicebeast.content.fields import SpeciesId, TypeName
from dicebeast.content.records import Species
from dicebeast.effects import triggers
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene, plain
from dicebeast.effects.statuses import (
    LastMove,
    OtherAbility,
    OtherForm,
    OtherMoves,
    OtherStats,
    OtherTypes,
    Transformed,
)
from dicebeast.effects.terms import STAT_NAMES, UNNAMED, AbilityId, MainStat, Names, Role, Who, anyone, person, whose
from dicebeast.words import listed

FIXED = "fixed"  # the tag of an ability or item that no effect can change or move


class Change(Outcome):
    harms = True
    who: Who = "it"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            self.change(scene, fighter)

    def change(self, scene: Scene, fighter: Fighter) -> None:
        raise NotImplementedError


class ChangeTypes(Change):
    model_config = ConfigDict(title="Change types")
    effect: Literal["types"] = "types"
    how: Literal[
        "becomes", "also becomes", "stops being", "takes the move's type", "takes the target's types",
        "takes its first move's type", "has its own types again", "takes the type of one of its moves",
        "takes a type that resists the target's last move",
    ] = Field("becomes", title="It", description="The change lasts until it leaves the field.")  # fmt: skip
    types: tuple[TypeName, ...] = Field((), title="Types", description="For the first three choices.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{person(self.who)} {self.how} {listed(self.types)}".rstrip()

    def change(self, scene: Scene, fighter: Fighter) -> None:
        now = scene.effects.roster.types_of(fighter)
        if (types := self._new_types(scene, fighter, now)) != now:
            fighter.statuses.add(OtherTypes(types))
            said = f"{plain(listed(types))} type" if types else "typeless"
            scene.tell(Kind.CONDITION, fighter, f"{{target}} is now {said}", tone="neutral")
            scene.play.word_for_silhouette("{target} changes type")

    def _new_types(self, scene: Scene, fighter: Fighter, now: tuple[str, ...]) -> tuple[str, ...]:
        roster, target = scene.effects.roster, scene.target or fighter
        own_moves = [roster.moves[move].type for move in roster.moves_of(fighter)]

        def any_new(types: Iterable[str]) -> tuple[str, ...]:
            new = [each for each in dict.fromkeys(types) if each not in now]
            return (at_random(scene.play, fighter.id, "Random type", new),) if new else now

        match self.how:
            case "becomes":
                return self.types
            case "also becomes":
                return tuple(dict.fromkeys(now + self.types))
            case "stops being":
                return tuple(each for each in now if each not in self.types)
            case "takes the move's type":
                return (scene.move.type,) if scene.move else now
            case "takes the target's types":
                return roster.types_of(target)
            case "takes its first move's type":
                return tuple(own_moves[:1]) or now
            case "has its own types again":
                return roster.species_of(fighter).types
            case "takes the type of one of its moves":
                return any_new(own_moves)
            case "takes a type that resists the target's last move":
                if not (last := target.statuses.get(LastMove)):
                    return now
                attacking = roster.moves[last.move].type
                return any_new(each for each in roster.chart.types if roster.chart.factor(attacking, (each,)) < 1)


class ChangeStats(Change):
    """Changes a creature's stats themselves, and leaves their stages alone."""

    model_config = ConfigDict(title="Swap or share stats")
    effect: Literal["stats"] = "stats"
    stats: tuple[MainStat, ...] = Field(("attack", "defense"), min_length=1, title="Its", description="Which stats.")
    how: Literal["trade places", "are swapped with the target's", "are averaged with the target's"] = Field(
        "trade places", title="They", description="The change lasts until it leaves the field."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{whose(self.who)} {self._what_happens()}"

    def _what_happens(self) -> str:
        how = self.how if len(self.stats) > 1 else self.how.replace("are ", "is ")
        return f"{listed(STAT_NAMES[stat] for stat in self.stats)} {how}"

    def change(self, scene: Scene, fighter: Fighter) -> None:
        roster, other = scene.effects.roster, scene.target or fighter
        ours, theirs = ([roster.own_stat(whom, stat) for stat in self.stats] for whom in (fighter, other))
        if self.how == "trade places":
            changes = [(fighter, ours[::-1])]
        elif self.how == "are swapped with the target's":
            changes = [(fighter, theirs), (other, ours)]
        else:
            means = [(one + another) // 2 for one, another in zip(ours, theirs, strict=True)]
            changes = [(fighter, means), (other, means)]
        for whom, values in changes:
            before = whom.statuses.get(OtherStats) or OtherStats((), ())
            after = dict(zip((*before.stats, *self.stats), (*before.values, *values), strict=True))
            whom.statuses.add(OtherStats(tuple(after), tuple(after.values())))
        text, what = scene.worded(f"{{target}}'s {self._what_happens().replace('the target', '{actor}')}")
        scene.play.tell(Kind.NOTE, text, other.id, fighter.id, what)


class ChangeAbility(Change):
    model_config = ConfigDict(title="Change ability")
    effect: Literal["ability"] = "ability"
    how: Literal["becomes", "becomes that of", "is swapped with that of"] = Field(
        "becomes", title="Its ability", description="The change lasts until it leaves the field."
    )
    ability: AbilityId = Field("", title="Ability", description="For “becomes”. Empty: none.")
    other: Role = Field("target", title="The other", description="For the other two choices.")

    def phrase(self, names: Names = UNNAMED) -> str:
        what = names("ability", self.ability) if self.how == "becomes" else anyone(self.other)
        return f"{whose(self.who)} ability {self.how} {what}".replace("that of it", "its own")

    def change(self, scene: Scene, fighter: Fighter) -> None:
        roster, other = scene.effects.roster, scene.one(self.other) or fighter
        old, new = roster.ability_of(fighter), self.ability if self.how == "becomes" else roster.ability_of(other)
        if not roster.abilities_act or old == new or any(is_fixed(scene, "ability", each) for each in (old, new)):
            return
        changes = [(fighter, new), (other, old)] if self.how == "is swapped with that of" else [(fighter, new)]
        if self.how != "becomes":
            scene.reveal(other, "ability", new)  # the log is about to name it
        for whom, ability in changes:
            name = plain(roster.names("ability", ability)) if ability else "gone"
            scene.tell(Kind.CONDITION, whom, f"{{target}}'s ability is now {name}", tone="neutral")
            scene.reveal(whom, "ability", ability)
            whom.statuses.add(OtherAbility(ability))
        for whom, _ in changes:
            _start_ability(scene, whom)


def is_fixed(scene: Scene, kind: str, record_id: str) -> bool:
    return FIXED in scene.effects.tags_of(kind, record_id)


def _start_ability(scene: Scene, fighter: Fighter) -> None:
    """A new ability acts as if its holder had just come in."""
    effects, play = scene.effects, scene.play
    play.in_force = None
    for trigger in (triggers.ENTERS, triggers.FIELD_CHANGES):
        effects.fire_own(trigger, Scene(effects, play, fighter), "ability", effects.roster.ability_of(fighter))


class ChangeForm(Change):
    model_config = ConfigDict(title="Change form")
    effect: Literal["form"] = "form"
    species: SpeciesId = Field(
        "", title="Into", description="It keeps its HP and moves. Empty: the form that its held item unlocks."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        into = names("species", self.species) if self.species else "the form that its item unlocks"
        return f"{person(self.who)} changes into {into}"

    def change(self, scene: Scene, fighter: Fighter) -> None:
        roster = scene.effects.roster
        form = roster.setup.content.find(Species, self.species or roster.unlocked_form(fighter))
        if form and form.id != roster.species_of(fighter).id and Transformed not in fighter.statuses:
            before = roster.ability_of(fighter)
            said = (
                "returns to its own form" if form is roster.own_species[fighter.id] else f"becomes {plain(form.name)}"
            )
            scene.tell(Kind.SPECTACULAR, fighter, f"{{target}} {said}")
            scene.play.word_for_silhouette("{target} changes form")
            fighter.statuses.add(OtherForm(form.id))
            fighter.statuses.pop(OtherTypes, None)
            if roster.ability_of(fighter) != before:
                _start_ability(scene, fighter)


class Transform(Change):
    model_config = ConfigDict(title="Become a copy")
    effect: Literal["transform"] = "transform"
    other: Role = Field("target", title="Of", description="Its species, types, ability, moves and stages are copied.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{person(self.who)} becomes a copy of {anyone(self.other)}"

    def change(self, scene: Scene, fighter: Fighter) -> None:
        roster, other = scene.effects.roster, scene.one(self.other)
        if other and Transformed not in other.statuses and Transformed not in fighter.statuses:
            scene.tell(Kind.SPECTACULAR, fighter, "{target} transforms")
            fighter.statuses.add(Transformed(roster.species_of(other).id))
            fighter.statuses.add(OtherTypes(roster.types_of(other)))
            fighter.statuses.add(OtherMoves(roster.moves_of(other)))
            fighter.statuses.add(OtherAbility(roster.ability_of(other)))
            fighter.buffs = other.buffs.copy()
            _start_ability(scene, fighter)


class CopyMove(Outcome):
    model_config = ConfigDict(title="Copy the target's last move")
    triggers = frozenset({triggers.HITS})
    harms = True
    effect: Literal["copy move"] = "copy move"

    def phrase(self, names: Names = UNNAMED) -> str:
        return "the target's last move takes this one's place until the user leaves the field"

    def apply(self, scene: Scene) -> None:
        roster, user, last = scene.effects.roster, scene.it, (scene.target or scene.it).statuses.get(LastMove)
        known = roster.moves_of(user)
        if last and scene.move and last.move not in known:
            user.statuses.add(OtherMoves(tuple(last.move if move == scene.move.id else move for move in known)))
            scene.tell(Kind.NOTE, user, f"{{target}} copies {plain(roster.moves[last.move].name)}")
        else:
            scene.play.tell(Kind.NOTE, "But there is no move to copy")


class ShowMove(Change):
    model_config = ConfigDict(title="Reveal the strongest move")
    harms = False
    effect: Literal["show move"] = "show move"

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{whose(self.who)} strongest move is revealed"

    def change(self, scene: Scene, fighter: Fighter) -> None:
        roster = scene.effects.roster
        if moves := [roster.moves[move] for move in roster.moves_of(fighter)]:
            name = max(moves, key=lambda move: 150 if "one-hit knockout" in move.flags else move.power).name
            scene.play.show_move(fighter, name)
            scene.tell(Kind.NOTE, fighter, f"{{target}} knows {plain(name)}")
