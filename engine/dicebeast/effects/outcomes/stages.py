"""Outcomes that raise, lower or move stat stages."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast.battle.events import Kind
from dicebeast.battle.state import Fighter
from dicebeast.effects import triggers
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene, plain
from dicebeast.effects.statuses import StatLowered, StatRaised
from dicebeast.effects.terms import STAT_NAMES, UNNAMED, Chance, Names, Stat, Who, person, sometimes, whose
from dicebeast.words import counted, listed


class StatStages(Outcome):
    model_config = ConfigDict(title="Change stats")
    harms = True
    effect: Literal["stages"] = "stages"
    stats: tuple[Stat, ...] = Field(("attack",), min_length=1, title="Stats", description="Which stats change.")
    stages: int = Field(-1, ge=-12, le=12, title="Stages", description="Up if above 0, down if below.")
    who: Who = "target"
    chance: Chance = 100

    def phrase(self, names: Names = UNNAMED) -> str:
        verb, stats = "raises" if self.stages > 0 else "lowers", listed(STAT_NAMES[s] for s in self.stats)
        return sometimes(f"{verb} {whose(self.who)} {stats} {counted(abs(self.stages), 'stage')}", self.chance)

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            if scene.happens("Stat change", self.chance, self.who):
                for stat in self.stats:
                    change_stage(scene, fighter, stat, self.stages)


class RaiseBestStat(Outcome):
    model_config = ConfigDict(title="Raise the best stat")
    harms = True
    effect: Literal["best stat"] = "best stat"
    who: Who = "it"

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"raises {whose(self.who)} best stat 1 stage"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            change_stage(scene, fighter, scene.effects.roster.best_stat(fighter), 1)


class RepeatStages(Outcome):
    model_config = ConfigDict(title="Give another the same stat change")
    triggers = frozenset({triggers.WOULD_CHANGE_STAGES, triggers.HAS_CHANGED_STAGES})
    harms = True
    effect: Literal["repeat stages"] = "repeat stages"
    who: Who = "user"

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{person(self.who)} gets the same stat change"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            if fighter is not scene.it:
                change_stage(scene, fighter, scene.stat, scene.amount)


def change_stage(scene: Scene, fighter: Fighter, stat: str, stages: int) -> None:
    """Raises or lowers one stat, unless an effect prevents it or the system has no such stages."""
    effects, play = scene.effects, scene.play
    roster = effects.roster
    if stat not in roster.buffs:
        return
    # What a condition does to its own bearer is the doing of whoever gave it.
    giver = (scene.one("source") if fighter is scene.holder else None) or scene.holder
    change = Scene(effects, play, fighter, giver, fighter, scene.move, stages, scene.handler.cause)
    change.stat = stat
    change.amount = roster.stages_a_use(stat, stages)
    credit = scene.credit()
    if effects.fire(triggers.WOULD_CHANGE_STAGES, change).prevented:
        return
    if change.modifiers:
        credit += f"{' and' if credit else ':'} {plain(listed(each.cause for each in change.modifiers))}"
    kind, before, stages = roster.buffs[stat], fighter.buffs.pop(stat, 0), change.amount
    after = max(-kind.limit, min(before + stages, kind.limit))
    if after:
        fighter.buffs[stat] = after
    if play.narrating and after == before:
        text = f"{{target}}'s {{what}} can go no {'higher' if stages > 0 else 'lower'}{credit}"
        play.tell(Kind.NOTE, text, target=fighter.id, what=kind.label)
    elif play.narrating:
        text = (
            f"{{target}} is {'strengthened' if stages > 0 else 'weakened'}{credit}{',' if credit else ':'} now {{what}}"
        )
        play.tell(Kind.BUFF, text, target=fighter.id, what=roster.buff_size(stat, after), amount=stages)
    if after != before:
        if effects.remembers:
            fighter.statuses.add(StatRaised() if after > before else StatLowered())
        effects.fire(triggers.HAS_CHANGED_STAGES, change)


class MoveStages(Outcome):
    model_config = ConfigDict(title="Reset or move stat changes")
    harms = True
    effect: Literal["move stages"] = "move stages"
    who: Who = "target"
    how: Literal[
        "are reset", "are reset if lowered", "are inverted", "are copied by the holder",
        "are swapped with the holder's", "go to the holder if raised",
    ] = Field("are reset", title="Its stages", description="What becomes of them.")  # fmt: skip
    stats: tuple[Stat, ...] = Field((), title="Stats", description="Which stats. Empty: all.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{whose(self.who)} {listed(STAT_NAMES[s] for s in self.stats) or 'stat'} stages {self.how}"

    def apply(self, scene: Scene) -> None:
        holder, kinds = scene.holder, scene.effects.roster.buffs
        for fighter in scene.affected(self.who):
            before = fighter.buffs.copy(), holder.buffs.copy()
            for stat in (stat for stat in self.stats or STAT_NAMES if stat in kinds):
                theirs, ours = self._moved(fighter.buffs.get(stat, 0), holder.buffs.get(stat, 0))
                for whom, stages in ((holder, ours), (fighter, theirs)):
                    whom.buffs[stat] = min(stages, kinds[stat].limit)
                    if not stages:
                        del whom.buffs[stat]
            if before != (fighter.buffs, holder.buffs):
                how = self.how.replace("the holder", "the user").removesuffix(" if lowered").removesuffix(" if raised")
                scene.tell(Kind.NOTE, fighter, f"{{target}}'s stat changes {how}")

    def _moved(self, theirs: int, ours: int) -> tuple[int, int]:
        return {
            "are reset": (0, ours),
            "are reset if lowered": (max(0, theirs), ours),
            "are inverted": (-theirs, ours),
            "are copied by the holder": (theirs, theirs),
            "are swapped with the holder's": (ours, theirs),
            "go to the holder if raised": (min(0, theirs), ours + max(0, theirs)),
        }[self.how]
