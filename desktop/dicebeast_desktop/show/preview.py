"""A made-up step that shows one animation, for the move editor."""

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.state import ACTIVE, AWAY, HOME
from dicebeast.battle.view_model import BattleView, Card, Look
from dicebeast.content.animations import Animation
from dicebeast_desktop.show.moves.choreographies import ON_ITSELF
from dicebeast_desktop.show.pacing import Timeline, at_rest, following

_TARGET = Look(5, 5, ("Normal",), "quadruped", 1)


def preview(animation: Animation) -> Timeline:
    """A creature of the animation's type uses it on a plain one, or on itself."""
    on_itself = animation.name in ON_ITSELF
    user = Look(2, 2, (animation.type or "Normal",), "biped", 1)
    cards = tuple(Card(side, side, "", look, ACTIVE, 0, 1, 1, "") for side, look in ((HOME, user), (AWAY, _TARGET)))
    view, target = BattleView(1, ("", ""), (1, 1), cards, "meadow"), HOME if on_itself else AWAY
    result = Event(Kind.NOTE) if on_itself else Event(Kind.HURT, target=target)
    return following(at_rest(view), (Event(Kind.ACT, "", HOME, target, animation=animation), result), view)
