"""The referee: brings fighters on and takes them off, and says when the battle is over."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.roster import Roster
from dicebeast.battle.state import ACTIVE, AWAY, BENCH, CAUGHT, HOME, NOBODY, Area, Fighter, Outcome, State, Turn
from dicebeast.battle.status import LEAVING_FIELD, Caught, Replacing, SkipsTurn, SwitchingOut
from dicebeast.battle.turn_order import at_random


class Referee:
    """The default referee, which suits any system. A system extends it if leaving the field or ending does more."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    def begin(self, play: Play) -> None:
        """Brings on the leads. Rolls no dice: a system that starts with initiative does so in its first `proceed`."""
        while reserves := self.reserves(play.state):
            self.place(play, reserves[0])
        if (surprised := self._roster.setup.surprised) is not None:
            for fighter in play.state.active(surprised):
                fighter.statuses.add(SkipsTurn())
                play.tell(Kind.NOTE, "{target} is taken by surprise", target=fighter.id)
        self.greet_leads(play)
        self.settle(play)
        if not play.state.outcome:
            play.tell(Kind.ROUND, "Round {amount}", amount=1)

    def reserves(self, state: State) -> list[Fighter]:
        """Who could fill the next empty place: the bench of the team with fewest on the field."""
        if state.statuses and Replacing in state.statuses:
            leaver = self._next_leaver(state)
            return self._bench_of(state, leaver) if leaver else []
        home_empty, away_empty = state.places
        if len(state.orders) == home_empty + away_empty:
            return []  # only those on the field have orders
        for fighter in state.fighters:
            if fighter.place == ACTIVE:
                if fighter.side:
                    away_empty -= 1
                else:
                    home_empty -= 1
        if home_empty > 0 and (bench := self._next_bench(state, HOME)):
            return bench
        return self._next_bench(state, AWAY) if away_empty > 0 else []

    def _next_bench(self, state: State, side: int) -> list[Fighter]:
        bench = [f for f in state.fighters if f.hp and f.place == BENCH and f.side == side and self._roster.able(f)]
        if len(bench) < 2:
            return bench
        teams_on_field = [fighter.team for fighter in state.active(side)]
        team = min([fighter.team for fighter in bench], key=teams_on_field.count)
        return [fighter for fighter in bench if fighter.team == team]

    def _bench_of(self, state: State, fighter: Fighter) -> list[Fighter]:
        return [f for f in state.fighters if f.team == fighter.team and f.place == BENCH and self._roster.able(f)]

    def _next_leaver(self, state: State) -> Fighter | None:
        leavers = (f for f in state.fighters if SwitchingOut in f.statuses and self._bench_of(state, f))
        return next(leavers, None)

    def replacement_turn(self, state: State) -> Turn | None:
        """While the battle is `Replacing`: the team that picks who comes in, if it has a choice."""
        leaver = self._next_leaver(state)
        if leaver and not leaver.statuses[SwitchingOut].forced and len(self._bench_of(state, leaver)) > 1:
            return Turn(leaver.team, NOBODY, "Who goes in next?")
        return None

    def replace(self, play: Play, chosen: Fighter | None) -> None:
        """While the battle is `Replacing`: makes the next switch. With nobody chosen, a die decides."""
        state = play.state
        if leaver := self._next_leaver(state):
            self.switch(
                play, leaver, chosen or at_random(play, leaver.id, "Who comes in", self._bench_of(state, leaver))
            )
        else:
            self.after_entries(play)
        if not self._next_leaver(state):
            del state.statuses[Replacing]
            for fighter in state.fighters:
                fighter.statuses.pop(SwitchingOut, None)

    def greet_leads(self, play: Play) -> None:
        """As `after_entries`, in the opening step."""

    def after_entries(self, play: Play) -> None:
        """Carries out whatever follows from fighters having come in."""

    def enter(self, play: Play, fighter: Fighter) -> None:
        self.place(play, fighter)
        self.after_entries(play)

    def place(self, play: Play, fighter: Fighter) -> None:
        """Puts a fighter in its side's first free slot."""
        taken = [other.slot for other in play.state.active(fighter.side)]
        fighter.slot = min(set(range(len(taken) + 1)).difference(taken)) if taken else 0
        fighter.place = ACTIVE
        fighter.seen = fighter.seen or ()
        play.tell(Kind.ENTER, "{target} takes the field", target=fighter.id)

    def leave_field(self, play: Play, fighter: Fighter) -> None:
        """Puts a fighter on the bench. Its buffs end, and so does any turn still to come."""
        fighter.place = BENCH
        fighter.buffs.clear()
        if fighter.statuses:
            fighter.statuses.end(LEAVING_FIELD)
        play.state.orders.pop(fighter.id, None)
        if fighter.id in play.state.queue:
            play.state.queue.remove(fighter.id)

    def switch(self, play: Play, leaving: Fighter, entering: Fighter) -> None:
        play.tell(Kind.LEAVE, "{target} is called back", target=leaving.id)
        self.leave_field(play, leaving)
        self.enter(play, entering)

    def capture(self, play: Play, fighter: Fighter, team: int) -> None:
        play.tell(Kind.CAUGHT, "{target} is caught!", target=fighter.id)
        self.leave_field(play, fighter)
        fighter.place = CAUGHT
        fighter.statuses.add(Caught(team))
        play.landed = play.unsettled = True

    def set_condition(self, play: Play, carrier: Fighter | Area, key: str, value: int) -> None:
        """The GM gives a condition or changes its value, whatever would keep it out. 0 ends it."""
        if value:
            carrier.conditions[key] = value
        else:
            carrier.conditions.pop(key, None)

    def equip(self, play: Play, fighter: Fighter, kind: str, record_id: str) -> None:
        """The GM changes one of the things in `Roster.equipment`."""
        raise NotImplementedError

    def defeat_text(self, fighter: Fighter) -> str:
        """What the log says of an active fighter that can fight no more."""
        return "{target} faints"

    def settle(self, play: Play) -> None:
        """Takes off those who can fight no more, all at once, and sees whether that ends the battle."""
        state, able = play.state, self._roster.able
        play.unsettled = False
        fallen = [f for f in state.fighters if f.place == ACTIVE and not able(f)]
        for fighter in fallen:
            if play.narrating:
                play.tell(Kind.FAINT, self.defeat_text(fighter), target=fighter.id)
            self.leave_field(play, fighter)
        standing = {fighter.side for fighter in state.fighters if fighter.hp and able(fighter)}
        if len(standing) < 2 and not state.outcome:
            caught = not fallen and any(fighter.place == CAUGHT for fighter in state.fighters)
            self.finish(play, Outcome(min(standing, default=NOBODY), "capture" if caught else "knockout"))

    def finish(self, play: Play, outcome: Outcome) -> None:
        """Ends the battle."""
        play.state.outcome = outcome
        if outcome.winner == NOBODY:
            play.tell(Kind.END, "The battle is a draw", amount=NOBODY)
        elif play.narrating:
            winners = self._roster.setup.side_name(outcome.winner)
            play.tell(Kind.END, "Victory for {what}", what=winners, amount=outcome.winner)
