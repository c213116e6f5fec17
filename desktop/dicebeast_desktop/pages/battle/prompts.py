"""The strip under the board: whatever the battle is waiting for."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget

from dicebeast.battle.state import NOBODY
from dicebeast.battle.typed import roll_question
from dicebeast.between_battles.aftermath import settlement_of
from dicebeast.dice.rolls import Read, Roll
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.requests import RollRequest
from dicebeast.live.seats import Seat, team_name
from dicebeast.solo.fights import scene_of
from dicebeast.words import counted, some
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.client import BattleClient
from dicebeast_desktop.pages.battle.decision_buttons import DecisionButtons
from dicebeast_desktop.widgets import button, clear, column, frame, label, row
from dicebeast_desktop.widgets.menu_buttons import MenuItem
from dicebeast_desktop.widgets.real_dice import RollPrompt

_MOST_BUTTONS = 3
_GO_ON = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Prompts(QStackedWidget):
    """Shows a decision's buttons, a request for real dice, a die's correction, or a notice."""

    skip_wanted = Signal()
    aftermath_wanted = Signal()
    rematch_wanted = Signal()
    another_wanted = Signal()

    def __init__(self, controller: CampaignController, client: BattleClient) -> None:
        super().__init__()
        self._controller, self._client = controller, client
        self._correcting: tuple[int, int] | None = None
        self._default: QPushButton | None = None
        self._shown: tuple[str, ...] = ()
        self.decision_buttons = DecisionButtons(controller, client.battle)
        self.decision_buttons.chosen.connect(client.choose)
        self._real_dice = RollPrompt()
        self._real_dice.rolled.connect(client.give_roll)
        self._correction = RollPrompt()
        self._correction.rolled.connect(self._correct)
        help = "Plays the whole action again, with fresh dice."
        self._correction.buttons.addWidget(
            button("Reroll the action", partial(client.interrupt, client.live.rewind.reroll), help=help)
        )
        self._correction.buttons.addWidget(button("Cancel", self.refresh))
        self._title, self._advice, self._buttons = label(role="heading"), label(role="muted", wrap=True), row()
        for line in (self._title, self._advice):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._notice = frame(column(None, self._title, self._advice, 4, row(None, self._buttons, None), None, margin=8))
        for page in (self.decision_buttons, self._real_dice, self._correction, self._notice):
            self.addWidget(page)

    def refresh(self) -> None:
        client, live, battle = self._client, self._client.live, self._client.battle
        status = client.status
        if decision := client.decision:
            self.setCurrentWidget(self.decision_buttons)
            self.decision_buttons.ask(decision.turn)
        elif status is LiveStatus.ROLLING and (roll := client.roll):
            self.setCurrentWidget(self._real_dice)
            self._ask_for_roll(roll)
        elif teams := client.awaited_teams:
            self._tell_awaited(teams)
        elif status is LiveStatus.HANDOVER and (turn := battle.turn):
            who = team_name(battle.setup, turn.team)
            advice = f"Pass the screen to {who}. Both choices are revealed together."
            title = "One choice is sealed" if battle.state.orders else "The choices are secret"
            self._tell(title, advice, ("I'm ready to choose", partial(client.run, live.hand_over)))
        elif status is LiveStatus.PAUSED:
            advice = "Adjust anything you like, then carry on."
            if live.rewind.forward():
                advice = "You have gone back. Play on from here, or press Redo to return to what followed."
            self._tell("Paused", advice, ("Continue", client.resume))
        elif status is LiveStatus.OVER:
            self._tell_over()
        elif live.paused and not live.gm_call:
            self._tell("Pausing…", "The battle waits once this step is over.", ("Skip", self.skip_wanted.emit))
        else:
            self._tell("", "", ("Skip", self.skip_wanted.emit), ("Pause", self._pause))

    def _pause(self) -> None:
        self._client.pause()
        self.refresh()

    def _ask_for_roll(self, roll: RollRequest) -> None:
        setup, question = self._client.battle.setup, roll_question(roll.dice, roll.roller)
        team = setup.entrants[roll.dice.roller].team
        if team in self._controller.seated_teams and self._client.live.pending(Seat("player", team)):
            question = f"Waiting for {team_name(setup, team)}, unless you do it here · {question}"
        self._real_dice.ask(roll.dice, context=" · ".join(roll.so_far[-3:]), question=question)

    def _tell_awaited(self, teams: list[int]) -> None:
        names = {team: team_name(self._client.battle.setup, team) for team in teams}
        buttons = [(f"Choose for {name}", partial(self._client.choose_for, team)) for team, name in names.items()]
        advice = (
            "They are choosing on their own screens." if len(teams) > 1 else "They are choosing on their own screen."
        )
        self._tell(f"Waiting for {some(names.values(), 3)}", advice, *buttons[:_MOST_BUTTONS], urged=False)

    def _tell_over(self) -> None:
        aftermath = ("Aftermath…", self.aftermath_wanted.emit)
        rematch, another = ("Rematch", self.rematch_wanted.emit), ("Another battle…", self.another_wanted.emit)
        if scene := scene_of(self._controller.campaign, self._client.battle):
            story = ("Back to the story", partial(self._controller.go, "Journal", scene.id))
            if settlement_of(self._controller.campaign, self._client.battle.id):
                self._tell("The battle is over", "Its result is in the scene.", story, aftermath)
            else:
                advice = "Its result is in the scene. Wounds and rewards carry over once you apply the aftermath."
                self._tell("The battle is over", advice, aftermath, story)
        elif settled := settlement_of(self._controller.campaign, self._client.battle.id):
            advice = "It was a friendly match." if settled.friendly else "Its aftermath is in the campaign."
            self._tell("The battle is over", advice, another, rematch, aftermath)
        else:
            advice = "Hand out wounds and rewards in the aftermath. Until then, the campaign is unchanged."
            self._tell("The battle is over", advice, aftermath, rematch, another)

    def offer_correction(self, roll: int, die: int) -> None:
        self._correcting = (roll, die)
        self.setCurrentWidget(self._correction)
        request = self._client.live.rewind.dice[roll].request._replace(dice=1)
        thing = "coin" if request.read is Read.HEADS else "die"
        question = f"Correct {self._roller(request.roller)}'s {thing} ({request.purpose.lower()})"
        context = "The action is worked out again with the new face."
        if since := self._client.live.rewind.decided_since_dice():
            context += f" ⚠ That takes back {counted(since, 'later decision or ruling', 'later decisions or rulings')}."
        self._correction.ask(request, context=context, question=question)

    def take_key(self, event: QKeyEvent) -> bool:
        showing = self.currentWidget()
        if showing is self.decision_buttons:
            return self.decision_buttons.take_key(event)
        if showing is self._correction and event.key() == Qt.Key.Key_Escape:
            self.refresh()
        elif isinstance(showing, RollPrompt) and event.text().isalnum():
            showing.take_text(event.text())
        elif showing is self._notice and self._default and event.key() in _GO_ON:
            if not event.isAutoRepeat():  # still held from the answer before
                self._default.click()
        else:
            return False
        return True

    def _roller(self, fighter: int) -> str:
        return "The table" if fighter == NOBODY else self._client.battle.setup.entrants[fighter].name

    def _correct(self, answer: Roll) -> None:
        if self._correcting:
            self._client.interrupt(partial(self._client.live.rewind.correct, *self._correcting, answer.faces[0]))

    def _tell(self, title: str, advice: str, *buttons: MenuItem, urged: bool = True) -> None:
        """Shows a notice with buttons. If it is `urged`, the first button answers to Space and Enter."""
        if self.currentWidget() is not self._notice or self._notice.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        self.setCurrentWidget(self._notice)
        if self._shown == (title, advice, *(text for text, _ in buttons)):
            return
        self._shown = (title, advice, *(text for text, _ in buttons))
        self._title.setText(title)
        self._advice.setText(advice)
        self._title.setVisible(bool(title))
        self._advice.setVisible(bool(advice))
        clear(self._buttons)
        made = [
            button(text, do, "primary" if urged and title and not n else "") for n, (text, do) in enumerate(buttons)
        ]
        for each in made:
            self._buttons.addWidget(each)
        self._default = made[0] if urged else None
