"""Plays a battle with every die scripted, as the rulebooks' examples do."""

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.dice import ScriptedDice
from dicebeast.battle.play import Play
from dicebeast.battle.state import PROCEED
from dicebeast.battle.step import opening_step, take_step
from dicebeast.battle.views import view_of
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team


def lineup(creatures, trainer=None, active=None):
    team = Team(trainer=trainer.id if trainer else "", creatures=tuple(c.id for c in creatures))
    return Lineup(teams=(team,), active=active)


class Scripted:
    """A battle with scripted dice. Fighters are numbered home side first; `records` are what they need."""

    dice = ScriptedDice

    def __init__(self, system, records, home, away, trainers=(None, None), active=(None, None), switches=None):
        content = Content([*records, *home, *away, *filter(None, trainers)])
        encounter = Encounter(
            name="Example",
            home=lineup(home, trainers[0], active[0]),
            away=lineup(away, trainers[1], active[1]),
            switches=switches or {},
        )
        self.rules = system.rules(build_setup(system, content, encounter))
        self.state = opening_step(self.rules).state
        self.events = []

    def __getitem__(self, fighter):
        return self.state.fighters[fighter]

    @property
    def turn(self):
        return self.rules.turn(self.state)

    @property
    def view(self):
        return view_of(self.rules, self.state)

    @property
    def log(self):
        return [event.sentence(self.view.names) for event in self.events if event.text]

    def play(self, *actions, dice=()):
        """Takes the actions, and proceeds before and after each until someone must decide."""
        script = self.dice(*dice)
        self._proceed(script)
        for action in actions:
            self.state = take_step(self.rules, self.state, action, script).state
            self._proceed(script)
        script.finish()
        self.events = script.events

    def try_out(self, action, dice=()):
        """One action alone, with no round around it."""
        script = self.dice(*dice)
        play = Play(self.state, script, script.events, alone=True)
        self.rules.round.take_turn(play, action)
        script.finish()
        self.events = script.events
        return play

    def _proceed(self, script):
        while not self.state.outcome and self.turn is None:
            self.state = take_step(self.rules, self.state, PROCEED, script).state
