"""The live sample beside the formulas: one attack's odds and working, and the length of a duel."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from dicebeast.battle.system import System
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Options, Species
from dicebeast.errors import DicebeastError
from dicebeast.lab.chances import Odds
from dicebeast.lab.estimate import Estimate
from dicebeast.lab.sample import Sample, sample_attack, sample_fight
from dicebeast.lab.trial import MOST_ROUNDS
from dicebeast.words import counted
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.workbench.pairing import Pair, Pairing
from dicebeast_desktop.widgets import OneLine, Part, button, column, label, named, row, scrolling, set_role
from dicebeast_desktop.widgets.background import TaskRunner
from dicebeast_desktop.widgets.distribution_chart import DistributionChart, chance_in_words

T = TypeVar("T")

_PAUSE_MS = 120  # between keys
_CAPTION = "HP lost on a hit. One use knocks out: {}"
_NOBODY = "There is nobody to try them on yet. Add a species and a move, or use File > Add a Library…"


class _Figure(QFrame):
    """A large number, what it is, and what it was under the rules of before."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._value, self._was = named(OneLine("…", "title"), title), OneLine("", "help")
        self.setLayout(column(OneLine(title, "help"), self._value, self._was, spacing=0, margin=7))

    def show_value(self, value: str, before: str | None = None) -> None:
        self._value.setText(value)
        self._was.setText("" if before is None else "as before" if before == value else f"was {before}")


class SamplePanel(QFrame):
    """Works the sample out in threads, and shows the last answer until the next is ready."""

    def __init__(self, controller: CampaignController, before: Options, *foot: Part) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller, self._before, self._options = controller, before, before
        self._content: Content | None = None  # a copy, because a thread must not touch the campaign's file
        self._attacks_before: dict[Pair, Sample] = {}
        self._fights_before: dict[Pair, Estimate] = {}
        self._seed = 0
        self.pairing = Pairing(controller)
        self._hit, self._damage, self._length = map(_Figure, ("Hit chance", "Mean damage", "Typical fight"))
        self._chart = DistributionChart("Chance of each amount of HP lost on a hit")
        self._caption, self._verdict = label("", "help"), OneLine("", "help")
        self._working = named(label("", wrap=True), "The working")
        self._working.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._trouble = label("", "warning", wrap=True)
        self._trouble.hide()
        self._attack, self._fight = TaskRunner(self), TaskRunner(self)
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)

        figures = row(spacing=6)
        for figure in (self._hit, self._damage, self._length):
            figures.addWidget(figure, 1)
        self._chart.setFixedHeight(self._chart.minimumSizeHint().height() + 10)
        results = column(figures, self._trouble, self._caption, self._chart, self._working, None, spacing=4)
        again = button("Roll again", self._roll_again, help="Shows the working for other dice.")
        self.setLayout(column(self.pairing, scrolling(results), self._verdict, row(again, *foot), spacing=6, margin=12))

        self._pause.timeout.connect(self._start)
        self.pairing.changed.connect(self._outdate)
        self._attack.failed.connect(self._show_failure)
        self._fight.failed.connect(self._show_no_fight)
        controller.changed.connect(self._follow)

    def try_options(self, options: Options) -> None:
        if options != self._options:
            self._options = options
            self._outdate()

    def shut_down(self) -> None:
        """Waits for no thread: they hold only copies, and the odds of a huge roll cannot be interrupted."""
        self._pause.stop()
        self._attack.cancel()
        self._fight.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._outdate()

    def _follow(self, edit: Edit) -> None:
        if edit.kinds - {Options.kind}:
            self._content, self._attacks_before, self._fights_before = None, {}, {}
            self._outdate()

    def _roll_again(self) -> None:
        self._seed += 1
        self._outdate()

    def _outdate(self) -> None:
        self._fight.cancel()
        if self.isVisible():
            self._pause.start()

    def _start(self) -> None:
        if self._attack.busy:  # odds cannot be interrupted, so quick typing must not pile threads up
            self._pause.start()
            return
        if not (pair := self.pairing.pair()):
            self._show_failure(_NOBODY)
            return
        system, before, options = self._controller.system, self._before, self._options
        content = self._content = self._content or Content(self._controller.campaign)
        sides = _creatures(system, content, pair)
        attack = partial(sample_attack, system, content, user=sides[0], target=sides[1], move_id=pair.move)
        known, seed = self._attacks_before.get(pair), str(self._seed)
        self._attack.start(
            lambda _: (attack(options, seed=seed), known or _if_possible(lambda: attack(before))),
            partial(self._show_attack, pair, partial(self._start_fight, pair, content, options, sides)),
        )

    def _start_fight(self, pair: Pair, content: Content, options: Options, sides: tuple[Creature, Creature]) -> None:
        system, before = self._controller.system, self._before
        fight, fought = partial(sample_fight, system, content), self._fights_before.get(pair)
        self._fight.start(
            lambda work: (
                fight(options, *sides, work.cancel),
                fought or _if_possible(lambda: fight(before, *sides, work.cancel)),
            ),
            partial(self._show_fight, pair),
        )

    def _show_attack(self, pair: Pair, then: Callable[[], None], samples: tuple[Sample, Sample | None]) -> None:
        now, before = samples
        if before:
            self._attacks_before[pair] = before
        old = _attack_figures(before) if before and self._options != self._before else (None, None)
        for figure, value, was in zip((self._hit, self._damage), _attack_figures(now), old, strict=True):
            figure.show_value(value, was)
        self._chart.show_chances(_on_a_hit(now.odds) if now.odds else {})
        self._caption.setText(_CAPTION.format(chance_in_words(now.odds.knockout)) if now.odds else "")
        self._working.setText("\n".join(now.working))
        self._say(now.trouble)
        if not self._pause.isActive():  # or else it is out of date already
            then()

    def _show_fight(self, pair: Pair, estimates: tuple[Estimate, Estimate | None]) -> None:
        now, before = estimates
        if before:
            self._fights_before[pair] = before
        self._length.show_value(_rounds(now), _rounds(before) if before and self._options != self._before else None)
        self._verdict.setText(f"⚠ {now.warning}" if now.warning else now.result.verdict)
        set_role(self._verdict, "warning" if now.warning else "help")

    def _show_no_fight(self, cause: str) -> None:
        self._length.show_value("–")
        self._verdict.setText(f"⚠ {cause}")
        set_role(self._verdict, "warning")

    def _show_failure(self, cause: str) -> None:
        for figure in (self._hit, self._damage, self._length):
            figure.show_value("–")
        self._chart.show_chances({})
        self._caption.clear()
        self._working.clear()
        self._say(cause)

    def _say(self, trouble: str) -> None:
        self._trouble.setText(f"⚠ {trouble}")
        self._trouble.setVisible(bool(trouble))


def _creatures(system: System, content: Content, pair: Pair) -> tuple[Creature, Creature]:
    user, target = (
        system.make_creature(content, content.get(Species, side.species), side.strength)
        for side in (pair.user, pair.target)
    )
    return user, target


def _if_possible(work_out: Callable[[], T]) -> T | None:
    """The sample under the earlier rules, if they work. Their fault must not hide the sample of the new rules."""
    try:
        return work_out()
    except DicebeastError:
        return None


def _on_a_hit(odds: Odds) -> dict[int, Fraction]:
    chances = {lost: chance - (0 if lost else 1 - odds.hit) for lost, chance in odds.hp_lost.items()}
    return {lost: chance / odds.hit for lost, chance in chances.items() if chance > 0 and odds.hit}


def _attack_figures(sample: Sample) -> tuple[str, str]:
    return (chance_in_words(sample.odds.hit), f"{float(sample.odds.mean_damage):.1f} HP") if sample.odds else ("–", "–")


def _rounds(estimate: Estimate) -> str:
    rounds = estimate.result.median_rounds
    return counted(rounds, "round") if rounds < MOST_ROUNDS else "endless"
