"""Outcomes that stop something, or change who does what: lost turns, called moves, switches."""

from typing import Literal

from pydantic import ConfigDict, Field

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, BENCH, NOBODY, Action, Fighter
from dicebeast.battle.status import Replacing, SwitchingOut
from dicebeast.battle.turn_order import at_random
from dicebeast.content.fields import Line, MoveId
from dicebeast.effects import triggers
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene
from dicebeast.effects.statuses import ForcedSwitches, LastMove
from dicebeast.effects.terms import UNNAMED, Message, Names, OptionalTag, Who, person, whose
from dicebeast.words import some

_PREVENTED = {
    triggers.GETS_READY: "{target} needs no time to get ready",
    triggers.USES_MOVE: "{target}'s move fails",
    triggers.WOULD_REGAIN_HP: "{target} cannot regain HP",
    triggers.WOULD_CHANGE_STAGES: "{target}'s stats stay as they are",
}
_PREVENTING = {
    triggers.CHOOSES_MOVE: "it cannot use that move",
    triggers.GETS_READY: "it needs no time to get ready",
    triggers.USES_MOVE: "the move fails",
    triggers.WOULD_LOSE_HP: "it loses none",
    triggers.WOULD_REGAIN_HP: "it regains none",
    triggers.WOULD_GAIN: "the condition is kept out",
    triggers.WOULD_CHANGE_STAGES: "the stat stays as it is",
}


class Prevent(Outcome):
    model_config = ConfigDict(title="Prevent it")
    triggers = triggers.PREVENTABLE
    effect: Literal["prevent"] = "prevent"
    says: Message = ""
    quietly: bool = Field(False, title="Quietly", description="The log says nothing of it.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return "that is prevented"

    def phrase_under(self, trigger: str, names: Names) -> str:
        return _PREVENTING.get(trigger, "the move has no effect")

    def apply(self, scene: Scene) -> None:
        scene.prevented, scene.reason = True, scene.handler.cause.name
        if self.quietly or scene.trigger == triggers.CHOOSES_MOVE:
            return
        if usual := _PREVENTED.get(scene.trigger):
            scene.tell(Kind.NOTE, scene.it, usual, self.says)
        else:
            text, what = scene.worded("{target} is not affected", self.says)
            scene.play.tell(Kind.MISS, text, target=(scene.target or scene.it).id, what=what or "No effect")


class LoseTurn(Outcome):
    model_config = ConfigDict(title="Lose the turn")
    triggers = frozenset({triggers.STARTS_TURN})
    effect: Literal["lose turn"] = "lose turn"
    says: Message = ""

    def phrase(self, names: Names = UNNAMED) -> str:
        return "it loses the turn"

    def apply(self, scene: Scene) -> None:
        scene.prevented = True
        scene.tell(Kind.ACT, scene.it, "{actor} loses its turn", self.says, scene.handler.cause.tone)


class UseMove(Outcome):
    """Makes a creature use a move: in place of its order as a turn starts, and otherwise as a free extra."""

    model_config = ConfigDict(title="Use a move")
    harms = True
    effect: Literal["use move"] = "use move"
    who: Who = "it"
    which: Literal[
        "one of these", "the remembered move", "the move being used", "the target's last move",
        "the last move that anyone used", "the move that the target has chosen", "one of its own", "one of its team's",
        "any move at all",
    ] = Field("one of these", title="Uses", description="Among several, a die decides.")  # fmt: skip
    moves: tuple[MoveId, ...] = Field((), title="These", description="The moves for “one of these”.")
    unless: OptionalTag = Field("", title="Unless flagged", description="Moves with this flag are never called.")
    at: Literal["the target", "it", "the user", "a foe at random", "anyone at random"] = Field(
        "the target", title="At", description="Whom a move that needs one target is aimed at."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        which = self.which.replace("these", some((names("move", move) for move in self.moves), 4))
        which = which.removeprefix("one of ") if self.which == "one of these" and len(self.moves) == 1 else which
        return f"{person(self.who)} uses {which}" + ("" if self.at == "the target" else f" at {self.at}")

    def apply(self, scene: Scene) -> None:
        play, known = scene.play, scene.effects.roster.moves
        for fighter in scene.affected(self.who):
            moves = [m for m in self._moves(scene, fighter) if m in known and self.unless not in known[m].flags]
            if not moves:
                if scene.handler.cause.kind == "move":
                    play.tell(Kind.NOTE, "But there is no move to use")
                continue
            move = at_random(play, fighter.id, "Random move", moves)
            instead = scene.trigger == triggers.STARTS_TURN and fighter is scene.it
            if instead and self.at == "the target" and scene.move and scene.move.id == move:
                continue  # that is its order already
            targets = self._targets(scene, fighter) if known[move].aim == "one foe" else []
            target = at_random(play, fighter.id, "Random target", targets).id if targets else NOBODY
            order = Action("move", fighter.id, move, target)
            if instead:
                scene.order = order
            else:
                does = "calls on another move" if fighter is scene.holder else "is made to use a move"
                scene.tell(Kind.NOTE, fighter, f"{{target}} {does}")
                play.called += (order,)

    def _moves(self, scene: Scene, fighter: Fighter) -> list[str]:
        state, roster, target = scene.play.state, scene.effects.roster, scene.target or scene.it
        match self.which:
            case "one of these":
                return list(self.moves)
            case "the remembered move":
                return [scene.detail.move]
            case "the move being used":
                return [scene.move.id] if scene.move else []
            case "the target's last move" | "the last move that anyone used":
                last = (target if self.which == "the target's last move" else state).statuses.get(LastMove)
                return [last.move] if last else []
            case "the move that the target has chosen":
                return [state.orders[target.id].what] if target.id in state.queue and target.id in state.orders else []
            case "any move at all":
                return sorted(roster.setup.content.of_kind("move"))
            case "one of its own":
                return list(roster.moves_of(fighter))
            case "one of its team's":
                team = (f for f in state.fighters if f.team == fighter.team and f is not fighter)
                return list(dict.fromkeys(move for other in team for move in roster.moves_of(other)))

    def _targets(self, scene: Scene, fighter: Fighter) -> list[Fighter]:
        if self.at == "anyone at random":
            return [other for other in scene.play.state.fighters if other.place == ACTIVE]
        chosen = [] if self.at == "a foe at random" else scene.everyone(self.at.removeprefix("the "))
        return [other for other in chosen if other is not fighter] or scene.play.state.foes(fighter)


class SwitchOut(Outcome):
    """Sends a creature to the bench once the step is over, so that the rest of the move happens first."""

    model_config = ConfigDict(title="Switch out")
    effect: Literal["switch"] = "switch"
    who: Who = "it"
    forced: bool = Field(False, title="Forced", description="A die picks who comes in, and not its trainer.")
    passes: bool = Field(
        False, title="Passes on", description="The next one gets its stages, and its conditions tagged “passed on”."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        how = "is forced out for a teammate at random" if self.forced else "switches out"
        return f"{person(self.who)} {how}" + (", passing on its stat changes" if self.passes else "")

    def apply(self, scene: Scene) -> None:
        effects, play, state = scene.effects, scene.play, scene.play.state
        for fighter in () if play.alone else scene.affected(self.who):
            bench = (f for f in state.fighters if f.team == fighter.team and f.place == BENCH)
            so_far = state.statuses.get(ForcedSwitches) or ForcedSwitches(0)
            if not any(map(effects.roster.able, bench)):
                if scene.move and not scene.move.damaging:
                    scene.tell(Kind.NOTE, fighter, "Nobody can take {target}'s place")
            elif self.forced and (firm := effects.ask(play, fighter, "cannot be forced out", scene.move)):
                scene.tell_of_other(fighter, "{target} stands firm: {what}", firm[0].cause)
            elif so_far.count >= limits.EFFECT_DEPTH:
                effects.stop_chain(play)
            else:
                state.statuses.add(ForcedSwitches(so_far.count + 1))
                state.statuses.add(Replacing())
                fighter.statuses.add(SwitchingOut(self.forced, self.passes))
                scene.tell(Kind.NOTE, fighter, "{target} is forced out" if self.forced else "{target} falls back")


class ChangeTurnOrder(Outcome):
    model_config = ConfigDict(title="Act next or last")
    effect: Literal["turn order"] = "turn order"
    who: Who = "target"
    acts: Literal["next", "last"] = Field("next", title="Acts", description="If it has yet to act this round.")

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{person(self.who)} acts {self.acts} this round"

    def apply(self, scene: Scene) -> None:
        queue = scene.play.state.queue
        for fighter in scene.affected(self.who):
            if fighter.id in queue:
                queue.remove(fighter.id)
                queue.insert(0 if self.acts == "next" else len(queue), fighter.id)
                scene.tell(Kind.NOTE, fighter, f"{{target}} will act {self.acts}")


class Say(Outcome):
    model_config = ConfigDict(title="Write in the log")
    effect: Literal["say"] = "say"
    says: Line = Field("{it} stirs", title="The log says", description="It may use {it} and {effect}.")
    who: Who = "it"

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"the log says “{self.says.replace('{it}', person(self.who)).replace('{effect}', 'this')}”"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            scene.tell(Kind.NOTE, fighter, "{what} acts on {target}", self.says)


class Interrupt(Outcome):
    model_config = ConfigDict(title="Break protection or a two-turn move")
    effect: Literal["interrupt"] = "interrupt"
    who: Who = "target"
    what: Literal["protection", "flight", "two-turn move"] = Field(
        "protection", title="Its", description="Flight is a two-turn move that is flagged “in the air”."
    )

    def phrase(self, names: Names = UNNAMED) -> str:
        return f"{whose(self.who)} {self.what} is broken"

    def apply(self, scene: Scene) -> None:
        for fighter in scene.affected(self.who):
            if scene.effects.roster.interrupt(scene.play, fighter, self.what):
                scene.tell(Kind.NOTE, fighter, f"{{target}}'s {self.what} is broken")
