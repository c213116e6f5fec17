"""The parts of a simulation's report: plain words first, then the charts."""

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QColor, QImage, QPixmap, QRegion
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QWidget

from dicebeast.battle.setup import Setup
from dicebeast.battle.state import AWAY, HOME
from dicebeast.battle.view_model import Look, look_of
from dicebeast.lab.results import Result
from dicebeast.words import counted, percent
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.lab.charts import Bar, LengthChart, RateBars
from dicebeast_desktop.scene.portraits import portrait
from dicebeast_desktop.widgets import OneLine, column, frame, label, row, theme

_PICTURE_SCALE = 2


def face(controller: CampaignController, look: Look) -> QPixmap:
    """A portrait for a chart, large enough for an exported picture."""
    return portrait(look, 3 * controller.settings.text_size, _PICTURE_SCALE, controller.campaign.picture)


def fighter_face(controller: CampaignController, setup: Setup, fighter: int) -> QPixmap:
    return face(controller, look_of(setup.species(fighter), setup.creature(fighter)))


def panel(title: str, note: str, *parts: QWidget | None) -> QFrame:
    return frame(column(row(label(title, "heading"), None, label(note, "help")), *parts, spacing=6, margin=14))


def side_by_side(*parts: QWidget | QLayout) -> QBoxLayout:
    line = row(*parts, spacing=10)
    for index in range(len(parts)):
        line.setStretch(index, 1)
    return line


def method(result: Result) -> str:
    home, away = result.trial.plan.levels
    players = f"{home} computer players" if home == away else f"a {home} computer at home and a {away} one away"
    return f"{counted(result.battles, 'battle')} between {players}"


def wins_instead(before: Result, after: Result) -> str:
    """A change of win rate, for the middle of a sentence: "the home side wins 70% of the time, not 40%"."""
    was, now = percent(before.home_wins.share), percent(after.home_wins.share)
    who = after.endings[HOME].replace("The home side", "the home side")
    return f"{who} {now} of the time{' either way' if was == now else f', not {was}'}"


def endings(result: Result) -> RateBars:
    colours = {HOME: theme.SIDES[HOME], AWAY: theme.SIDES[AWAY]}
    bars = [Bar(heading, result.rate(ending), colours.get(ending, "")) for ending, heading in result.endings.items()]
    return RateBars("Who wins", bars)


def fight_charts(controller: CampaignController, result: Result) -> QBoxLayout:
    setup, everyone = result.trial.setup, [casualty.name for casualty in result.faints]
    losses: list[QWidget] = []
    for side in (HOME, AWAY):
        bars = [
            Bar(name, rate, theme.SIDES[side], fighter_face(controller, setup, who))
            for who, its_side, name, rate in result.faints
            if its_side == side
        ]
        title = result.sides[side]
        losses += [OneLine(title, "muted"), RateBars(f"Who is taken out: {title}", bars, everyone)]
    left = column(
        panel("Who wins", "The small range allows for luck", endings(result)),
        panel("How many rounds", f"Average {result.mean_rounds:.1f}", LengthChart(result)),
        spacing=10,
    )
    left.setStretch(1, 1)
    return side_by_side(left, panel("Who is taken out", "By the end of the fight", *losses, None))


def as_png(report: QWidget) -> bytes:
    """The whole report as a PNG, even what is scrolled out of sight."""
    margin = 16
    size = report.rect().adjusted(0, 0, 2 * margin, 2 * margin).size()
    image = QImage(size * _PICTURE_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PICTURE_SCALE)
    image.fill(QColor(theme.colours().window))
    report.render(image, QPoint(margin, margin), QRegion(), QWidget.RenderFlag.DrawChildren)
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which PySide refuses
    return bytes(png.data().data())
