"""A made-up board on which to try out a look. It needs no battle, and so can give nothing away."""

from functools import lru_cache

from dicebeast.battle.state import ACTIVE, AWAY, HOME
from dicebeast.battle.view_model import BattleView, Card, Look
from dicebeast.content.stream_look import StreamLook
from dicebeast.dice.rolls import Request, Roll
from dicebeast_desktop.show.look import look_fields
from dicebeast_desktop.show.pacing import at_rest
from dicebeast_desktop.show.script import Script
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script


@lru_cache(maxsize=1)
def sample_script(look: StreamLook) -> Script:
    cards = tuple(
        Card(side, side, name, Look(seed, seed, (kind,), stage=1), ACTIVE, 0, hp, 20, f"{hp} / 20", types=(kind,))
        for side, name, seed, kind, hp in ((HOME, "Your creature", 3, "Grass", 20), (AWAY, "Its foe", 8, "Fire", 12))
    )
    view = BattleView(1, ("Home", "Away"), (1, 1), cards, "meadow", order=((HOME,), (AWAY,)))
    rolls = [Roll(Request(side, "Attack", 20), (face,)) for side, face in ((HOME, 17), (AWAY, 8))]
    return write_script(at_rest(view, rolls, "This is how your battles will look"), Staging(**look_fields(look)))
