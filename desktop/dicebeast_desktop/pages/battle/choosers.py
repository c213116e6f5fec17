"""The row above the buttons when several people play: whose each creature is, and who has yet to choose."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from dicebeast.battle.state import ACTIVE, Fighter, Turn
from dicebeast.battle.view_model import Card
from dicebeast.live.live_battle import LiveStatus
from dicebeast.live.requests import Decision, option_name
from dicebeast_desktop.pages.battle.choice_card import Face, write_elided
from dicebeast_desktop.pages.battle.client import BattleClient
from dicebeast_desktop.scene.portraits import Pictures, portrait
from dicebeast_desktop.widgets import OneLine, clear, column, frame, label, named, row, theme, tip

_MOST_BUTTONS = 24  # beyond this, only the creatures with a choice to make have one


class ChooserRow(QWidget):
    """A trainer's name over a button for each of their creatures. A click brings up that creature's choices."""

    def __init__(self, client: BattleClient, pictures: Pictures) -> None:
        super().__init__()
        self._client, self._pictures = client, pictures
        self._sealed: set[int] = set()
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
        clear(self._groups)
        if not wanted:
            return
        decisions, cards = {each.turn.actor: each for each in client.decisions}, battle.view.cards
        owed, sealed = battle.turns, battle.sealed_turns
        self._sealed = {turn.actor for turn in sealed}
        teams = {seat.team for seat in seats}
        fighters = [each for each in battle.state.fighters if each.place == ACTIVE and each.team in teams]
        if len(fighters) > _MOST_BUTTONS:
            fighters = [fighter for fighter in fighters if fighter.id in decisions]
        for seat, name in seats.items():
            own = sorted((fighter for fighter in fighters if fighter.team == seat.team), key=lambda each: each.slot)
            state = self._state_of(seat.team, owed, sealed)
            if own or state:
                buttons = [self._button(fighter, cards[fighter.id], name, decisions.get(fighter.id)) for fighter in own]
                self._add_group(name, state, buttons)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        """One height whoever is choosing, so that the board never jumps."""
        self.setFixedHeight(3 * self.font().pixelSize() + 8)

    def _state_of(self, team: int, owed: list[Turn], sealed: list[Turn]) -> str:
        roll = self._client.roll
        if roll and self._client.battle.state.fighters[roll.dice.roller].team == team:
            return "to roll"
        if not roll and any(turn.team == team for turn in owed):
            return "to choose"
        return "ready" if any(turn.team == team for turn in sealed) else ""

    def _add_group(self, name: str, state: str, buttons: list[QPushButton]) -> None:
        heading = row(OneLine(name), label(state, "good" if state == "ready" else "warning"), None, spacing=6)
        group = frame(column(heading, row(*buttons, spacing=4) if buttons else None, spacing=2), "")
        group.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._groups.addWidget(group, max(2, 1 + len(buttons)))
        group.show()

    def _button(self, fighter: Fighter, card: Card, owner: str, decision: Decision | None) -> QPushButton:
        client, battle, asked, order = self._client, self._client.battle, self._client.decision, ""
        # Whoever is choosing can see the screen, so only their own side's orders are spelled out.
        if decision and decision.chosen and asked and battle.setup.teams[asked.turn.team].side == fighter.side:
            order = option_name(battle.rules, battle.state, decision.chosen, [e.name for e in battle.setup.entrants])
        sealed = fighter.id in self._sealed
        face = partial(portrait, card.look, pictures=self._pictures)
        made = _CreatureButton(f"{card.name}: {order}" if order else card.name, face, sealed)
        made.clicked.connect(lambda: client.pick(fighter.id))
        made.setEnabled(decision is not None)
        made.setChecked(decision is not None and decision is asked)
        verb = "Change the choice for" if sealed else "Choose for"
        lines = f"{card.name} ({owner})", order, f"Click to {verb.lower()} it." if decision else ""
        made.setToolTip(tip("\n".join(filter(None, lines))))
        return named(made, f"{verb} {card.name}")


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
        """It is checked while its creature is being asked, and not by being clicked."""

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
