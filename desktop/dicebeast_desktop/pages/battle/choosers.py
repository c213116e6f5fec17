"""The row above the buttons when several people play: whose each creature is, and who has yet to choose."""

from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from dicebeast.battle.state import ACTIVE, Fighter, Turn
from dicebeast.battle.view_model import Card, Look
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.requests import Decision, option_name
from dicebeast_desktop.pages.battle.choice_card import Face, write_elided
from dicebeast_desktop.pages.battle.client import BattleClient
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.widgets import OneLine, clear, column, discard, frame, label, named, row, theme, tip

_MOST_BUTTONS = 24  # beyond this, only the creatures with a choice to make have one


class _Creature(NamedTuple):
    """What one creature's button shows."""

    fighter: int
    name: str
    look: Look
    order: str
    sealed: bool
    may_choose: bool
    is_asked: bool


class _Group(NamedTuple):
    """What is shown of one trainer."""

    name: str
    state: str
    creatures: list[_Creature]


class ChooserRow(QWidget):
    """A trainer's name over a button for each of their creatures. A click brings up that creature's choices."""

    def __init__(self, client: BattleClient, pictures: Pictures) -> None:
        super().__init__()
        self._client, self._pictures = client, pictures
        self._sealed: set[int] = set()
        self._shown: list[_Group] = []
        self._groups = row(spacing=14)
        self.setLayout(self._groups)
        self._fit()
        self.hide()

    def refresh(self) -> None:
        client, battle = self._client, self._client.battle
        if client.status is LiveStatus.PLAYING and battle.step.events:
            return  # the battle is ahead of the board, and would give away who has fallen
        seats = client.live.seats
        wanted = len(seats) > 2 or (len(seats) == 2 and sum(battle.state.places) > 2)  # not for one against one
        self.setVisible(wanted)
        if not wanted:
            self._show([])
            return
        decisions, cards = {each.turn.actor: each for each in client.decisions}, battle.view.cards
        owed, sealed = battle.turns, battle.sealed_turns
        self._sealed = {turn.actor for turn in sealed}
        teams = {seat.team for seat in seats}
        fighters = [each for each in battle.state.fighters if each.place == ACTIVE and each.team in teams]
        if len(fighters) > _MOST_BUTTONS:
            fighters = [fighter for fighter in fighters if fighter.id in decisions]
        groups, asked = [], client.decision
        for seat, name in seats.items():
            own = sorted((fighter for fighter in fighters if fighter.team == seat.team), key=lambda each: each.slot)
            state = self._state_of(seat.team, owed, sealed)
            if own or state:
                creatures = [self._creature(each, cards[each.id], decisions.get(each.id), asked) for each in own]
                groups.append(_Group(name, state, creatures))
        self._show(groups)

    def _show(self, groups: list[_Group]) -> None:
        """Builds only the groups that have changed, as most are the same after one player's tap."""
        if len(groups) != len(self._shown):
            clear(self._groups)
            self._shown = []
        for place, (group, before) in enumerate(zip_longest(groups, self._shown)):
            if group != before:
                if before and (item := self._groups.takeAt(place)) and (old := item.widget()):
                    discard(old)
                self._insert_group(place, group)
        self._shown = groups

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        """Keeps the row at one height whoever is choosing, so that the board never jumps."""
        self.setFixedHeight(3 * self.font().pixelSize() + 8)

    def _state_of(self, team: int, owed: list[Turn], sealed: list[Turn]) -> str:
        roll = self._client.roll
        if roll and self._client.battle.state.fighters[roll.dice.roller].team == team:
            return "to roll"
        if not roll and any(turn.team == team for turn in owed):
            return "to choose"
        return "ready" if any(turn.team == team for turn in sealed) else ""

    def _insert_group(self, place: int, group: _Group) -> None:
        name, state, creatures = group
        buttons = [self._button(creature, name) for creature in creatures]
        heading = row(OneLine(name), label(state, "good" if state == "ready" else "warning"), None, spacing=6)
        made = frame(column(heading, row(*buttons, spacing=4) if buttons else None, spacing=2), "")
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._groups.insertWidget(place, made, max(2, 1 + len(buttons)))
        made.show()

    def _creature(self, fighter: Fighter, card: Card, decision: Decision | None, asked: Decision | None) -> _Creature:
        battle, order = self._client.battle, ""
        # Whoever is choosing can see the screen, so only their own side's orders are spelled out.
        if decision and decision.chosen and asked and battle.setup.teams[asked.turn.team].side == fighter.side:
            order = option_name(battle.rules, battle.state, decision.chosen, [e.name for e in battle.setup.entrants])
        sealed, may_choose = fighter.id in self._sealed, decision is not None
        return _Creature(fighter.id, card.name, card.look, order, sealed, may_choose, may_choose and decision is asked)

    def _button(self, creature: _Creature, owner: str) -> QPushButton:
        client, (fighter, name, look, order, sealed, may_choose, is_asked) = self._client, creature
        face = partial(portrait, look, pictures=self._pictures)
        made = _CreatureButton(f"{name}: {order}" if order else name, face, sealed)
        made.clicked.connect(lambda: client.pick(fighter))
        made.setEnabled(may_choose)
        made.setChecked(is_asked)
        verb = "Change the choice for" if sealed else "Choose for"
        lines = f"{name} ({owner})", order, f"Click to {verb.lower()} it." if may_choose else ""
        made.setToolTip(tip("\n".join(filter(None, lines))))
        return named(made, f"{verb} {name}")


class _CreatureButton(QPushButton):
    """A portrait, a name as far as it fits, and a tick once it has chosen."""

    def __init__(self, words: str, face: Face, sealed: bool) -> None:
        super().__init__()
        self._words, self._face, self._sealed = words, face, sealed
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def nextCheckState(self) -> None:
        """Ignores clicks: the button is checked only while its creature is being asked."""

    def minimumSizeHint(self) -> QSize:
        return QSize(8, 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em = theme.colours(), self.font().pixelSize()
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        lit = self.isChecked() or (self.isEnabled() and (self.underMouse() or self.hasFocus()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.accent if lit else colours.hover), 2 if self.isChecked() else 1))
            painter.setBrush(QColor(colours.raised if self.isEnabled() else colours.panel))
            painter.drawRoundedRect(box, 7, 7)
            size = round(box.height()) - 2
            words = box.adjusted(size + 7, 0, -(em + 6) if self._sealed else -4, 0)
            roomy = words.width() >= 2.5 * em
            left = box.left() + 3 if roomy else box.center().x() - size / 2
            painter.drawPixmap(QPointF(left, box.top() + 1), self._face(size, self.devicePixelRatioF()))
            if roomy:
                colour = colours.text if self.isEnabled() else colours.muted
                write_elided(painter, words, self._words, em - 1, colour, bold=self.isChecked())
            if self._sealed:
                _draw_tick(painter, QPointF(box.right() - 0.5 * em - 3, box.center().y()), em / 2)


def _draw_tick(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.colours().good))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor(theme.colours().panel), 1.8, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in ((-0.45, 0.05), (-0.1, 0.4), (0.45, -0.35))])
