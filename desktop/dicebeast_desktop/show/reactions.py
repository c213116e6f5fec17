"""What each kind of event does to the creature that it is about."""

from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE
from dicebeast_desktop.show.effects import Effects
from dicebeast_desktop.show.elements import element_of, plain
from dicebeast_desktop.show.figures import Figure
from dicebeast_desktop.show.moves import props
from dicebeast_desktop.show.moves.choreographies import flinch
from dicebeast_desktop.show.pacing import Beat
from dicebeast_desktop.show.palette import BOARD, tone
from dicebeast_desktop.show.tracks import Ease, Layer

_SPARKLE, _GOLD = plain("sparkle", BOARD.text), plain("sparkle", BOARD.accent)


def react(beat: Beat, figure: Figure, fx: Effects) -> None:
    """Animates a creature's reaction to a beat. One that is already moving, as from a blow, carries on with that."""
    event, at = beat.event, beat.at
    box, middle, free = figure.box(at), figure.point(at), figure.is_still(at)
    match event.kind:
        case Kind.ACT if free:
            figure.begin(at).to(at + 0.28, Ease.LINEAR, arc=0.05)
        case Kind.HURT if free and (event.amount or event.hp is None):  # the audience may not know how much
            flinch(figure, at, fx)
            fx.sound(at, "hurt")
            if event.tone:
                fx.drift(element_of(event.tone), at, box)
        case Kind.MISS:
            fx.sound(at, "miss")
        case Kind.HEAL:
            _glow(figure, at, BOARD.good)
            fx.drift(plain("plus", BOARD.good), at, box)
            fx.sound(at, "heal")
        case Kind.CONDITION:
            _glow(figure, at, tone(event.tone or "neutral"))
            if event.tone not in ("", "good", "bad", "neutral", "gm", "sleep"):
                fx.drift(element_of(event.tone), at, box)
            fx.sound(at, f"condition/{event.tone.casefold() or 'neutral'}")
        case Kind.BUFF:
            raised = event.amount > 0
            if free:
                figure.begin(at).to(at + 0.3, scale=1.07 if raised else 0.93).to(at + 0.6)
            fx.drift(plain("arrow", tone("good" if raised else "bad")), at, box, up=raised)
            fx.sound(at, "raise" if raised else "lower")
        case Kind.SPECTACULAR:
            fx.fly(props.ring(_GOLD), box.w / 70, (at, at + 0.7), middle, ease=Ease.OUT, scale=(0.2, 1))
            fx.sound(at, "spectacular")
        case Kind.FAINT if figure.card(at).place != ACTIVE:
            figure.begin(at).to(at, Ease.JUMP, opacity=1, face="fainted").to(
                at + 0.45, opacity=1, squash=0.1, face="fainted"
            )
            figure.to(at + beat.length, Ease.IN, squash=0.3, up=-0.03, opacity=0, face="fainted")
            fx.sound(at, "faint")
        case Kind.ENTER | Kind.BREAK_FREE:
            white = fx.may_flash(at)
            figure.begin(at).to(at, Ease.JUMP, scale=0.1, opacity=0, tint=white).to(at + 0.45, Ease.POP)
            feet = figure.point(at, up=0)
            fx.fly(
                props.ring(_SPARKLE),
                box.w / 90,
                (at, at + 0.5),
                feet,
                ease=Ease.OUT,
                scale=(0.2, 1),
                shape=(1, 0.26),
                layer=Layer.GROUND,
            )
            fx.sound(at, "enter" if event.kind is Kind.ENTER else "break free")
        case Kind.LEAVE:
            figure.begin(at).to(at + beat.length, Ease.IN, ahead=-0.5, scale=0.3, opacity=0)
            fx.sound(at, "leave")
        case Kind.CAUGHT:
            fx.burst(_GOLD, at, figure.point(at, up=0.12), box.w * 0.4, 9)
            fx.sound(at, "caught")


def _glow(figure: Figure, at: float, colour: str) -> None:
    if figure.is_still(at):
        figure.begin(at).to(at, Ease.JUMP).to(at + 0.3, tint=0.55, colour=colour).to(at + 0.7)
