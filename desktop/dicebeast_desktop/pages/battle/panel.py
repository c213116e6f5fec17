"""One battle on the page: its heading, board, prompts, the GM's panel and the log."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from dicebeast.battle.battle import Battle
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import NOBODY
from dicebeast.campaign.edits import Edit
from dicebeast.content.records import Move
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.notes import Reminder
from dicebeast.live.requests import Decision
from dicebeast.solo.fights import scene_of, with_result
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.battle.adjust import AdjustPanel
from dicebeast_desktop.pages.battle.arrival import ArrivalDialog
from dicebeast_desktop.pages.battle.choosers import ChooserRow
from dicebeast_desktop.pages.battle.client import BattleClient
from dicebeast_desktop.pages.battle.dice_tray import open_dice_tray
from dicebeast_desktop.pages.battle.hints import Hints
from dicebeast_desktop.pages.battle.note_dialog import NoteDialog
from dicebeast_desktop.pages.battle.player_menus import fill_players, fill_real_dice
from dicebeast_desktop.pages.battle.prompts import Prompts
from dicebeast_desktop.pages.battle.undo import UndoRedo
from dicebeast_desktop.scene.log import BattleLog
from dicebeast_desktop.scene.look import campaign_board
from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.scene.speed import SpeedBox
from dicebeast_desktop.widgets import OneLine, button, column, follow_text_size, frame, label, row
from dicebeast_desktop.widgets.menu_buttons import menu_button
from dicebeast_desktop.widgets.tab_order import controls_in, tab_as_laid_out


class BattlePanel(QWidget):
    """Lays the parts out, and connects them to the `BattleClient`."""

    moved = Signal()  # the battle's cursor or status

    def __init__(self, controller: CampaignController, battle: Battle) -> None:
        super().__init__()
        self._controller = controller
        self.battle = battle
        self.board = campaign_board(controller)
        speaker_of(controller).follow(self.board, music=True)
        self.client = BattleClient(controller, battle, self.board)
        self.undo_redo = UndoRedo(controller, self.client)
        self.prompts = Prompts(controller, self.client)
        self.choosers = ChooserRow(self.client, controller.campaign.picture)
        self.log = BattleLog(pins=True)
        self._adjust = AdjustPanel(controller, battle)
        self._hints = Hints(controller.settings, bool(controller.system.formulas))
        side = column(self._adjust, self._log_panel(), spacing=10)
        side.setStretch(0, 2)
        side.setStretch(1, 1)
        self._side = frame(side, "")
        self._adjust.hide()
        middle = column(self.board, self.choosers, self.prompts, spacing=10)
        middle.setStretch(0, 1)
        self.setLayout(column(self._heading(), row(middle, self._side, spacing=14), spacing=10))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._connect()
        follow_text_size(self, controller.settings, lambda em: self._side.setFixedWidth(min(20 * em, 330)))

    def start(self) -> None:
        self.client.start()

    def _heading(self) -> QBoxLayout:
        client = self.client
        self._round = label(f"Round {self.battle.state.round}", "title")
        self._question = OneLine()
        self._undo = button("Undo", self.undo_redo.undo, help="Back to before the last decision or typed roll.")
        self._redo = button("Redo", self.undo_redo.redo, help="Forward again, after an Undo.")
        self._adjusting = button("Adjust", self._toggle_adjust, help="Overrule anything.\nKey: G")
        self._adjusting.setCheckable(True)
        heading = row(
            self._round,
            8,
            self._question,
            self._undo,
            self._redo,
            self._adjusting,
            menu_button(
                "Real dice", self._controller.say("Who rolls each trainer's dice."), partial(fill_real_dice, client)
            ),
            menu_button("Players", self._controller.say("Who plays each trainer."), partial(fill_players, client)),
            button("Stage", self._open_stream, help="Show the battle to an audience."),
            spacing=6,
        )
        heading.setStretchFactor(self._question, 1)
        for each in controls_in(heading):
            # A click leaves the keyboard with the battle.
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return heading

    def _log_panel(self) -> QFrame:
        self._speed = SpeedBox(self._controller.settings, self.board)
        advice = label("Click a die to correct it, a line to rewind.", "help", wrap=True)
        speed = row(label("Speed", "help"), self._speed)
        speed.setStretch(1, 1)
        title = row(label("Log", "heading"), OneLine(self.battle.setup.name, "help"))
        title.setStretch(1, 1)
        self._over_log = frame(title, "")
        self._under_log = frame(column(self._hints, advice, speed), "")
        return frame(column(self._over_log, self.log, self._under_log, margin=14))

    def _connect(self) -> None:
        board, client, prompts, adjust = self.board, self.client, self.prompts, self._adjust
        client.changed.connect(self._refresh)
        client.changed.connect(self._write_into_scene)
        self.undo_redo.aftermath_changed.connect(self._refresh)
        client.others_changed.connect(self.choosers.refresh)
        client.others_changed.connect(self.moved)
        client.stepped.connect(self.log.begin_step)
        client.jumped.connect(partial(self.log.follow, self.battle))
        client.gm_wanted.connect(self._ask_gm)
        board.event_shown.connect(self._show_event)
        board.skipped.connect(self._controller.skipped)
        board.fighter_clicked.connect(self._fighter_clicked)
        board.die_clicked.connect(prompts.offer_correction)
        self.log.step_clicked.connect(client.go_to)
        prompts.decision_buttons.aiming.connect(board.set_targets)
        prompts.skip_wanted.connect(self._skip)
        prompts.aftermath_wanted.connect(self._open_aftermath)
        prompts.another_wanted.connect(self._quick_battle)
        prompts.rematch_wanted.connect(self._start_rematch)
        adjust.ruled.connect(client.rule)
        self.log.reminder_clicked.connect(self._ask_note)
        adjust.note_wanted.connect(lambda fighter: self._ask_note(Reminder("", "", fighter)))
        adjust.closed.connect(self._toggle_adjust)
        adjust.arrival_wanted.connect(self._ask_arrival)
        adjust.tray_wanted.connect(partial(open_dice_tray, self._controller, self))

    # These are imported on first use, so that a battle opens quickly.

    def _open_stream(self) -> None:
        from dicebeast_desktop.stage import open_stream

        open_stream(self._controller, self.window())

    def _open_aftermath(self) -> None:
        from dicebeast_desktop.pages.aftermath.dialog import open_aftermath

        open_aftermath(self._controller, self.window())

    def _quick_battle(self) -> None:
        from dicebeast_desktop.pages.encounters import quick_battle

        quick_battle(self._controller, self.window())

    def _start_rematch(self) -> None:
        from dicebeast_desktop.pages.aftermath.rematch import start_rematch

        start_rematch(self._controller, self.window())

    def _refresh(self) -> None:
        battle, status, decision = self.battle, self.client.status, self.client.decision
        self.board.set_targets([])
        self.board.set_acting(decision.turn.actor if decision else NOBODY if self.client.awaited_teams else None)
        self.choosers.refresh()
        focus = self.window().focusWidget()
        self.prompts.refresh()
        if focus and self._is_adjusting() and self._adjust.isAncestorOf(focus) and status is not LiveStatus.ROLLING:
            focus.setFocus()
        self._undo.setEnabled(bool(self.undo_redo.back()))
        self._redo.setEnabled(bool(self.undo_redo.forward()))
        if status is not LiveStatus.PLAYING or battle.step.ruling:
            # While a step with dice plays, the state is ahead of the board and would give them away.
            self._round.setText(f"Round {battle.state.round}")
            if self._is_adjusting():
                self._adjust.refresh()
        self._question.setText(self._question_for(decision) if decision else "")
        self._hints.follow_battle(status)
        self.moved.emit()

    def _write_into_scene(self) -> None:
        """If the battle is a scene's, the scene has its result, for as long as that stands."""
        if self.client.status is not LiveStatus.PLAYING and (scene := scene_of(self._controller.campaign, self.battle)):
            written = with_result(scene, self.battle)
            if written != scene:
                self._controller.apply(Edit("Write the result into the scene", [written]))

    def _question_for(self, decision: Decision) -> str:
        """The question to show. Among several players, it says whom it is put to."""
        trainer = self.battle.setup.trainer(decision.turn.team)
        return f"{trainer.name}: {decision.question}" if trainer and not self.choosers.isHidden() else decision.question

    def _show_event(self, event: Event) -> None:
        self.log.add(event)
        if event.kind is Kind.ROUND:
            self._round.setText(f"Round {event.amount}")

    def _skip(self) -> None:
        self._controller.skipped.emit()
        self.board.skip()

    def _fighter_clicked(self, fighter: int) -> None:
        if self._is_adjusting():
            self._adjust.select(fighter)
        if self.client.status is LiveStatus.CHOOSING and self.prompts.decision_buttons.is_aiming:
            self.prompts.decision_buttons.aim_at(fighter)
        elif not self._is_adjusting() and not self._has_unlisted_order(fighter):
            self.client.pick(fighter)

    def _has_unlisted_order(self, fighter: int) -> bool:
        """Whether the fighter has chosen, with no row to show it. A stray click must not then reopen its order."""
        return self.choosers.isHidden() and fighter in self.battle.state.orders

    # The GM's panel

    def _is_adjusting(self) -> bool:
        return not self._adjust.isHidden()

    def _toggle_adjust(self) -> None:
        if self._is_adjusting():
            self._show_adjust(False)
            self.setFocus()
            if self.client.status is not LiveStatus.HANDOVER:
                self.client.resume()
        else:
            self.client.pause()
            self._skip()
            decision = self.client.decision
            self._open_adjust(decision.turn.actor if decision else self.battle.view.acting)

    def _ask_gm(self, call: Event) -> None:
        content = self.battle.setup.content
        move = content.named(Move, call.what)
        self._open_adjust(call.target, f"{call.what}. {move.sentence(content) if move else 'GM decides.'}")

    def _open_adjust(self, fighter: int, note: str = "") -> None:
        self._adjust.explain(note)
        self._adjust.select(0 if fighter == NOBODY else fighter)
        self._show_adjust(True)
        self._adjust.setFocus()

    def _show_adjust(self, on: bool) -> None:
        """The log stays in sight below it, and gives up its title, its hints and the speed."""
        self._over_log.setVisible(not on)
        self._under_log.setVisible(not on)
        self._adjust.setVisible(on)
        self._adjusting.setChecked(on)

    def _ask_note(self, reminder: Reminder) -> None:
        dialog = NoteDialog(self.battle, reminder, self)
        dialog.pinned.connect(self.client.pin)
        dialog.open()

    def _ask_arrival(self) -> None:
        dialog = ArrivalDialog(self._controller, self.battle, self)
        dialog.arrived.connect(self.client.bring_in)
        dialog.open()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Sets the Tab order as Tab is pressed, because the buttons are made afresh for each decision."""
        tab_as_laid_out(self)
        if forward and self.focusWidget() in (self, self.prompts, self.prompts.decision_buttons):
            for control in controls_in(self.prompts.layout()):
                if control.isVisible() and control.isEnabled():
                    control.setFocus()
                    return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        in_panel = self._is_adjusting() and self._adjust.isAncestorOf(self.focusWidget() or self)
        if plain and (event.key() == Qt.Key.Key_G or (in_panel and event.key() == Qt.Key.Key_Escape)):
            self._toggle_adjust()
        elif in_panel and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # it has entered a number, and must not also press Continue
        elif not (plain and self.prompts.take_key(event)):
            super().keyPressEvent(event)
