"""The GM's rulings, one class each. A ruling is a step, so it is logged and undone like any other."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from dicebeast import limits
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.roster import ConditionKind
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import ACTIVE, AWAY, BENCH, FIELD, GONE, HOME, NOBODY, Area, Fighter, Outcome
from dicebeast.battle.status import GoesFirst, Modifier, SkipsTurn
from dicebeast.content.references import Key
from dicebeast.errors import require
from dicebeast.words import signed

AREA_NAMES = {FIELD: "the field", HOME: "the home side", AWAY: "the away side"}
EQUIPMENT_NAMES = {"ability": "Ability", "item": "Held item", "species": "Form"}


@dataclass(frozen=True)
class Ruling(ABC):
    """A change that the GM makes to a battle, whatever the rules say. Only the GM's seat may submit one."""

    def needs(self) -> Key | None:
        """The record that this ruling brings into play, which the battle's setup may not hold yet."""
        return None

    @abstractmethod
    def apply(self, rules: Rules, play: Play) -> None:
        """Makes the change and tells of it. Raises IllegalAction."""


@dataclass(frozen=True)
class EndFight(Ruling):
    """Ends the battle with a winning side, or as a draw with NOBODY."""

    winner: int

    def apply(self, rules: Rules, play: Play) -> None:
        require(self.winner in (HOME, AWAY, NOBODY), "There is no such side.")
        play.tell(Kind.OVERRULE, "The GM ends the fight")
        rules.referee.finish(play, Outcome(self.winner, "ruling"))


@dataclass(frozen=True)
class SetSwitch(Ruling):
    """Turns a fact about the battlefield on or off. The log calls it by `label`."""

    key: str
    on: bool
    label: str = ""

    def apply(self, rules: Rules, play: Play) -> None:
        require(self.key in play.state.switches, "This battlefield has no such switch.")
        play.state.switches[self.key] = bool(self.on)
        play.tell(Kind.OVERRULE, f"The GM turns {{what}} {'on' if self.on else 'off'}", what=self.label)
        _review_outcome(rules, play, play.state.outcome, self)


@dataclass(frozen=True)
class FighterRuling(Ruling):
    """A ruling on one fighter, which may end the battle or change how it ended."""

    target: int

    def apply(self, rules: Rules, play: Play) -> None:
        state, ended = play.state, play.state.outcome
        require(0 <= self.target < len(state.fighters), "They are not in this battle.")
        self._change(rules, play, state.fighters[self.target])
        rules.referee.settle(play)
        _review_outcome(rules, play, ended, self)

    @abstractmethod
    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None: ...

    def _tell(self, play: Play, text: str, what: str = "", without_figures: str | None = None) -> None:
        play.tell(Kind.OVERRULE, text, target=self.target, what=what, without_figures=without_figures)


@dataclass(frozen=True)
class SetHp(FighterRuling):
    """Sets a fighter's HP, within 0 and its maximum."""

    hp: int

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        self._tell(play, "The GM changes {target}'s {what}", rules.health)
        if self.hp < fighter.hp:
            play.hurt(fighter, fighter.hp - self.hp, f"{{target}} loses {{amount}} {rules.health}")
        else:
            play.heal(fighter, self.hp - fighter.hp, f"{{target}} regains {{amount}} {rules.health}")


@dataclass(frozen=True)
class SetMeter(FighterRuling):
    """Sets a fighter's energy or dice."""

    key: str
    value: int

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(self.key in fighter.meters, "They have no such resource.")
        meter = rules.meters(fighter.id)[self.key]
        value = max(0, min(self.value, meter.maximum))
        self._tell(play, "The GM changes {target}'s {what}", meter.label.lower())
        play.show_working(f"{meter.label} {fighter.meters[self.key]} → {value}", target=fighter.id)
        fighter.meters[self.key] = value


@dataclass(frozen=True)
class SetBuff(FighterRuling):
    """Sets one of a fighter's buffs, in steps above or below 0."""

    key: str
    steps: int

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(self.key in rules.buffs, "These rules have no such buff.")
        kind = rules.buffs[self.key]
        steps = max(-kind.limit, min(self.steps, kind.limit))
        _put(fighter.buffs, self.key, steps)
        self._tell(play, f"The GM sets {{target}}'s {{what}} buff to {signed(steps)}", kind.label, without_figures="")


@dataclass(frozen=True)
class SetCondition(FighterRuling):
    """Gives a fighter a condition for so many turns (1 if it is not timed), or ends it with 0."""

    key: str
    turns: int

    def needs(self) -> Key:
        return "condition", self.key

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        kind = _condition(rules, self.key, "a creature")
        text = "The GM marks {target}: {what}" if self.turns > 0 else "The GM clears {target}: {what}"
        _tell_of(play, kind, text, fighter.id)
        rules.referee.set_condition(play, fighter, self.key, max(0, min(self.turns, limits.STAT)))


@dataclass(frozen=True)
class SetAreaCondition(Ruling):
    """Puts a condition on a side or on the FIELD, for so many rounds or with so many layers, or ends it with 0."""

    area: int
    key: str
    value: int

    def needs(self) -> Key:
        return "condition", self.key

    def apply(self, rules: Rules, play: Play) -> None:
        require(self.area in (HOME, AWAY, FIELD), "There is no such side.")
        state, ended = play.state, play.state.outcome
        kind = _condition(rules, self.key, "the field" if self.area == FIELD else "a side")
        _tell_of(play, kind, f"The GM {'marks' if self.value > 0 else 'clears'} {AREA_NAMES[self.area]}: {{what}}")
        area = state.areas.get(self.area) or Area(self.area)
        rules.referee.set_condition(play, area, self.key, max(0, min(self.value, limits.STAT)))
        rules.referee.settle(play)
        _review_outcome(rules, play, ended, self)


@dataclass(frozen=True)
class Equip(FighterRuling):
    """Changes a fighter's "ability", "item" or "species", which is its form. An empty id leaves it none."""

    kind: str
    record: str

    def needs(self) -> Key:
        return self.kind, self.record

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(self.kind in rules.roster.equipment(fighter), "These rules do not let that change.")
        record, what = rules.setup.content.of_kind(self.kind).get(self.record), EQUIPMENT_NAMES[self.kind].lower()
        require(bool(record) or not (self.record or what == "form"), f"There is no such {what}.")
        self._tell(play, "The GM changes {target}'s {what}", what)
        # Only the GM reads this: the new one is a secret until it acts.
        play.tell(Kind.WORKING, "It is now {what}", what=getattr(record, "name", "none"))
        rules.referee.equip(play, fighter, self.kind, self.record)


@dataclass(frozen=True)
class SetTag(FighterRuling):
    """Adds or removes a chip in the GM's own words, which changes no roll."""

    text: str
    on: bool

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(0 < len(self.text) <= limits.NAME_LENGTH, f"A tag has 1 to {limits.NAME_LENGTH} letters.")
        others = tuple(tag for tag in fighter.tags if tag != self.text)
        fighter.tags = (*others, self.text) if self.on else others
        self._tell(play, "The GM marks {target}: {what}" if self.on else "The GM clears {target}: {what}", self.text)


@dataclass(frozen=True)
class SetModifier(FighterRuling):
    """Helps or hinders a fighter's next roll."""

    modifier: int

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        fighter.statuses.pop(Modifier, None)
        if self.modifier:
            fighter.statuses.add(Modifier(self.modifier))
        self._tell(play, f"The GM gives {{target}}'s next roll {signed(self.modifier)}", without_figures="")


@dataclass(frozen=True)
class GoNext(FighterRuling):
    """Lets a fighter act before anyone else who has yet to."""

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(fighter.place == ACTIVE, "Only those on the field have a turn.")
        queue = play.state.queue
        if fighter.id in queue:
            queue.remove(fighter.id)
            queue.insert(0, fighter.id)
        else:
            fighter.statuses.add(GoesFirst())
        self._tell(play, "The GM lets {target} go first")


@dataclass(frozen=True)
class SkipTurn(FighterRuling):
    """Takes a fighter's next turn away, or gives it back."""

    skip: bool

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        fighter.statuses.pop(SkipsTurn, None)
        if self.skip:
            fighter.statuses.add(SkipsTurn())
        self._tell(play, f"The GM {'skips' if self.skip else 'gives back'} {{target}}'s next turn")


@dataclass(frozen=True)
class Arrive(FighterRuling):
    """Brings a fighter into the battle, onto the field or the bench. It may be one that the setup has just gained."""

    onto_field: bool

    def apply(self, rules: Rules, play: Play) -> None:
        # The state catches up with a setup that has grown. Arrivals that were undone stay out of the fight.
        state = play.state
        state.bags += [rules.roster.new_bag(team) for team in range(len(state.bags), len(rules.setup.teams))]
        for index in range(len(state.fighters), len(rules.setup.entrants)):
            state.fighters.append(rules.roster.new_fighter(index))
            state.fighters[index].place = GONE
        super().apply(rules, play)

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(fighter.place in (GONE, BENCH), "They cannot arrive, being on the field already or taken.")
        fighter.place = BENCH
        self._tell(play, "{target} joins the battle")
        if not (self.onto_field and rules.able(fighter)):
            return
        state, active = play.state, play.state.active(fighter.side)
        if rules.duel and active:
            rules.referee.switch(play, active[0], fighter)
        else:
            state.places[fighter.side] = max(state.places[fighter.side], len(active) + 1)
            rules.referee.enter(play, fighter)


@dataclass(frozen=True)
class Bench(FighterRuling):
    """Sends a fighter to the bench, and brings another of its side on in its place.

    With NOBODY, its allies on the field fight on without it. If it stood alone, its side chooses who is next.
    """

    replacement: int = NOBODY

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        state = play.state
        require(fighter.place == ACTIVE, "Only those on the field can be sent to the bench.")
        bench = {f.id: f for f in state.fighters if f.side == fighter.side and f.place == BENCH and rules.able(f)}
        allies = len(state.active(fighter.side)) - 1
        if self.replacement != NOBODY:
            require(self.replacement in bench, "Only one who is ready on the same side's bench can take its place.")
            self._tell(play, "The GM swaps {target} out")
            rules.referee.switch(play, fighter, bench[self.replacement])
            return
        require(bool(allies or bench), "Nobody could take its place.")
        self._tell(play, "The GM sends {target} to the bench")
        play.tell(Kind.LEAVE, "{target} is called back", target=fighter.id)
        rules.referee.leave_field(play, fighter)
        if allies:
            state.places[fighter.side] = allies


@dataclass(frozen=True)
class Remove(FighterRuling):
    """Takes a fighter out of the battle."""

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        self._tell(play, "The GM removes {target} from the battle")
        if fighter.place == ACTIVE:
            play.tell(Kind.LEAVE, "{target} leaves", target=fighter.id)
            rules.referee.leave_field(play, fighter)
        fighter.place = GONE


@dataclass(frozen=True)
class GrantCapture(FighterRuling):
    """Lets a team of the other side catch a fighter."""

    team: int

    def _change(self, rules: Rules, play: Play, fighter: Fighter) -> None:
        require(0 <= self.team < len(play.state.bags), "They are not in this battle.")
        require(rules.setup.teams[self.team].side != fighter.side, "Only the other side can catch it.")
        self._tell(play, "The GM grants the capture of {target}")
        rules.referee.capture(play, fighter, self.team)


def _review_outcome(rules: Rules, play: Play, ended: Outcome | None, ruling: Ruling) -> None:
    """Brings a finished battle's result into line with who can fight now: it stands, changes, or play goes on."""
    # A flight and the GM's own verdict were chosen, so they stand whoever is left.
    if not ended or ended.how in ("flight", "concession", "ruling"):
        return
    state = play.state
    standing = {fighter.side for fighter in state.fighters if rules.able(fighter)}
    if len(standing) < 2:
        winner = min(standing, default=NOBODY)
        if winner != ended.winner:
            rules.referee.finish(play, Outcome(winner, "capture" if isinstance(ruling, GrantCapture) else "knockout"))
    elif ended.how != "stalemate" or not state.quiet or rules.round.anyone_can_hurt(state):
        state.outcome = None
        play.tell(Kind.NOTE, "The battle goes on")


def _condition(rules: Rules, key: str, carrier: str) -> ConditionKind:
    require(key in rules.conditions, "These rules have no such condition.")
    kind = rules.conditions[key]
    require(kind.carrier == carrier, f"{kind.label} goes on {kind.carrier}.")
    return kind


def _tell_of(play: Play, kind: ConditionKind, text: str, target: int = NOBODY) -> None:
    """The GM's own notes are told only in the GM's log."""
    play.tell(Kind.WORKING if kind.gm_only else Kind.OVERRULE, text, target=target, what=kind.label)


def _put(values: dict[str, int], key: str, value: int) -> None:
    if value:
        values[key] = value
    else:
        values.pop(key, None)
