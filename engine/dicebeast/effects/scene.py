"""One firing of a trigger: who is involved, what is happening, and which rule is being run."""

from collections.abc import Container, Iterator, Mapping
from typing import Protocol

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, BENCH, NOBODY, Action, Area, Detail, Fighter, State
from dicebeast.effects.condition_settings import ConditionSettings
from dicebeast.effects.creatures import CurrentCreatures
from dicebeast.effects.handlers import Cause, Handler, InForce
from dicebeast.effects.move_use import Modifier, MoveUse
from dicebeast.effects.statuses import Shown

NO_DETAIL = Detail()


class Effects(Protocol):
    """What tests and outcomes may ask of the `Interpreter` that runs them. Its methods are described there."""

    @property
    def roster(self) -> CurrentCreatures: ...
    @property
    def conditions(self) -> Mapping[str, ConditionSettings]: ...
    @property
    def listening(self) -> Container[str]: ...
    @property
    def remembers(self) -> bool: ...

    def in_force(self, play: Play) -> InForce["Scene"]: ...
    def holds(self, play: Play, handler: Handler["Scene"]) -> bool: ...
    def carried_by(self, state: State, fighter: Fighter) -> Iterator[tuple[tuple[int, int], Cause]]: ...
    def conditions_over(self, play: Play, fighter: Fighter) -> list[str]: ...
    def cause_of(self, kind: str, record_id: str) -> Cause: ...
    def tags_of(self, kind: str, record_id: str) -> frozenset[str]: ...
    def count_of(self, carrier: Fighter | Area | None, key: str) -> int: ...
    def within(self, state: State, area: int) -> list[Fighter]: ...

    def fire(self, trigger: str, scene: "Scene") -> "Scene": ...
    def fire_own(self, trigger: str, scene: "Scene", kind: str, record_id: str) -> None: ...
    def run(self, trigger: str, scene: "Scene", handlers: tuple[Handler["Scene"], ...]) -> None: ...
    def stop_chain(self, play: Play) -> None: ...
    def ask(self, play: Play, fighter: Fighter, question: str, move: MoveUse | None = None) -> tuple[Modifier, ...]: ...
    def has_trait(self, play: Play, fighter: Fighter, trait: str) -> bool: ...


class Scene:
    """What tests read and outcomes change. `it` is the creature that the trigger is about."""

    __slots__ = (
        "amount", "because", "condition", "counting", "effects", "handler", "it", "modifiers", "move", "named",
        "order", "play", "prevented", "reason", "stat", "target", "trigger", "user",
    )  # fmt: skip
    handler: Handler["Scene"]
    trigger: str

    def __init__(
        self,
        effects: Effects,
        play: Play,
        it: Fighter,
        user: Fighter | None = None,
        target: Fighter | None = None,
        move: MoveUse | None = None,
        amount: int = 0,
        because: Cause | None = None,
    ) -> None:
        self.effects, self.play, self.it = effects, play, it
        self.user, self.target, self.move = user, target, move  # who is doing something, to whom, and with what
        self.amount = amount  # of HP or stages
        self.because = because  # the effect that is bringing this about; None for a move's hit
        self.condition = ""  # the one being gained
        self.stat = ""  # the one being raised or lowered
        self.counting: tuple[str, ...] = ()  # the conditions that this turn counts toward
        self.modifiers: tuple[Modifier, ...] = ()
        self.prevented = False
        self.reason = ""  # the name of the effect that prevented it
        self.order: Action | None = None  # what it does in place of its own order
        self.named = False  # the log has already named the cause of the rule that is running

    # Who is who

    @property
    def holder(self) -> Fighter:
        """Who carries the rule: the user for a move's own, and `it` for one on a side or the field."""
        handler = self.handler
        if handler.holder != NOBODY:
            return self.play.state.fighters[handler.holder]
        return self.user if self.user and handler.cause.kind == "move" else self.it

    @property
    def carrier(self) -> Fighter | Area | None:
        """Where the condition whose rule is running is kept."""
        handler, state = self.handler, self.play.state
        return state.fighters[handler.holder] if handler.holder != NOBODY else state.areas.get(handler.area)

    @property
    def detail(self) -> Detail:
        """What the condition whose rule is running remembers."""
        carrier = self.carrier
        return carrier.details.get(self.handler.cause.id, NO_DETAIL) if carrier else NO_DETAIL

    def everyone(self, role: str) -> list[Fighter]:
        """The fighters who have the role, even those who have fainted."""
        if role == "it":
            return [self.it]
        if role == "user":
            return [self.user] if self.user else []
        if role == "target":
            return [self.target] if self.target else []
        if role == "holder":
            return [self.holder]
        if role == "user and target":
            return self.everyone("user") + self.everyone("target")
        fighters, holder = self.play.state.fighters, self.holder
        if role == "source":
            if (source := self.detail.source) == NOBODY:
                return []
            # Whoever has taken the source's place stands for it.
            giver = fighters[source]
            return [f for f in self.play.state.active(giver.side) if f.slot == giver.slot] or [giver]
        if role == "team":
            places = (ACTIVE,) if self.play.alone else (ACTIVE, BENCH)  # the computer's tryouts share one bench
            return [f for f in fighters if f.team == holder.team and f.place in places]
        active = [f for f in fighters if f.place == ACTIVE]
        if role == "foes":
            return [f for f in active if f.side != holder.side]
        return [f for f in active if f.side == holder.side and f is not holder] if role == "allies" else active

    def one(self, role: str) -> Fighter | None:
        everyone = self.everyone(role)
        return everyone[0] if everyone else None

    def affected(self, role: str) -> list[Fighter]:
        """The fighters of the role whom an outcome can reach. A move acts on its user once, however many it hits."""
        if (move := self.move) and self.trigger == "hits":
            if role == "target" and move.blocked:
                return []
            if role != "target" and move.hits > 1 and self.handler.cause.kind == "move":
                return []
        return [f for f in self.everyone(role) if f.hp and (f.place == ACTIVE or role == "team")]

    def has_trait(self, fighter: Fighter, trait: str) -> bool:
        """Whether the fighter has the trait, from an effect that the move being used does not ignore."""
        return trait in self.effects.listening and bool(self.effects.ask(self.play, fighter, trait, self.move))

    # Luck

    def happens(self, purpose: str, chance: int, role: str = "") -> bool:
        """Rolls a chance of the rule that is running. Effects can change the chance of a move's side effects."""
        move, play = self.move, self.play
        if move and move.modifiers and move.damaging and self.handler.cause.kind == "move":
            changed = ("side effect chance", "side effects on the target")[: 1 + (role == "target")]
            for modifier in move.changes(*changed) if "side effect" in move.flags or chance < 100 else ():
                chance = int(chance * modifier.factor) + modifier.added
        return by_chance(play, self.holder.id, purpose, chance)

    @property
    def purpose(self) -> str:
        """What a roll for the rule that is running is called. It keeps an ability's or item's secret."""
        cause = self.handler.cause
        return {"ability": "Ability", "item": "Held item"}.get(cause.kind) or cause.name

    # The log

    def worded(self, usual: str, own: str = "", blank: str = "{target}") -> tuple[str, str]:
        """An event's `text` and `what`, from the usual words or the rule's own, with the cause named.

        From now on the audience knows of the ability or item. A move's rules, and a condition that has words of its
        own, need not say whose they are.
        """
        cause = self.handler.cause
        text = own_words(own, blank) if own else usual
        named, self.named = self.named, True
        if cause.kind in ("ability", "item"):
            self.reveal(self.holder, cause.kind, cause.id)
        elif "{what}" not in text and (cause.kind == "move" or (cause.kind == "condition" and (own or named))):
            return text, ""
        return text if "{what}" in text else f"{text}: {{what}}", cause.name

    def tell(self, kind: Kind, about: Fighter, usual: str, own: str = "", tone: str = "") -> None:
        """Adds a line about one creature to the log, with its cause."""
        if kind is Kind.ACT:
            text, what = self.worded(usual, own, "{actor}")
            self.play.tell(kind, text, about.id, what=what, tone=tone)
        else:
            text, what = self.worded(usual, own)
            self.play.tell(kind, text, target=about.id, what=what, tone=tone)

    def credit(self) -> str:
        """The end of a line whose `what` is taken: ": Intimidate", or nothing for a move."""
        _, what = self.worded("")
        return f": {plain(what)}" if what else ""

    def tell_of_other(self, about: Fighter, text: str, name: str) -> None:
        """Adds a line whose cause is not the running rule but the effect of this name, which is then no secret."""
        self.play.tell(Kind.NOTE, text, target=about.id, what=name)
        nearest = (about.id, self.holder.id, (self.target or about).id)
        carried = {
            holder: (kind, key)
            for holder, _, kind, key in self.effects.in_force(self.play).placed
            if kind in ("ability", "item") and self.effects.cause_of(kind, key).name == name
        }
        # Another who has the same keeps it secret.
        if (holder := next((each for each in (*nearest, *carried) if each in carried), NOBODY)) != NOBODY:
            self.reveal(self.play.state.fighters[holder], *carried[holder])

    def reveal(self, fighter: Fighter, kind: str, record_id: str) -> None:
        shown = fighter.statuses.get(Shown) or Shown()
        if kind == "ability" and record_id not in shown.abilities:
            fighter.statuses.add(Shown((*shown.abilities, record_id), shown.items))
        elif kind == "item" and record_id not in shown.items:
            fighter.statuses.add(Shown(shown.abilities, (*shown.items, record_id)))


def by_chance(play: Play, roller: int, purpose: str, chance: int) -> bool:
    """Rolls a chance. A chance of p% needs p // 5 or less on a d20."""
    if not 5 <= chance < 100:
        return chance >= 100
    happens = play.dice.at_most(roller, purpose, 20, chance // 5)
    if play.narrating:
        play.judge_roll(happens, chance // 5, at_most=True, public=True)
        verdict = "yes" if happens else "no"
        play.show_working(f"{plain(purpose)}? {play.last_roll()}, needs {chance // 5} or less: {verdict}", roller)
    return happens


def plain(text: str) -> str:
    """A user's text, escaped so that it cannot be taken for one of an event's blanks."""
    return text.replace("{", "(").replace("}", ")")


def own_words(message: str, blank: str = "{target}") -> str:
    """A record's message as an event's text. `blank` stands for the creature that it is about."""
    return plain(message).replace("(it)", blank).replace("(effect)", "{what}").replace("(amount)", "{amount}")
