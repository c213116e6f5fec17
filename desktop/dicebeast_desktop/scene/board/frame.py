"""Puts a whole frame together, from the platforms to the banners."""

from collections.abc import Iterator, Mapping, Sequence

from dicebeast.battle.events import Kind
from dicebeast.battle.state import ACTIVE, NOBODY
from dicebeast.battle.view_model import Card
from dicebeast_desktop.scene.board.ball import balls
from dicebeast_desktop.scene.board.banners import banners
from dicebeast_desktop.scene.board.cards import Health, card_sprites
from dicebeast_desktop.scene.board.figures import figure, labels, platform
from dicebeast_desktop.scene.board.header import header
from dicebeast_desktop.scene.board.moment import Moment, between, clamp, ease
from dicebeast_desktop.scene.board.particles import floating_texts, particles
from dicebeast_desktop.scene.board.sprites import Sprite, faded
from dicebeast_desktop.scene.board.thrown_dice import ThrownDice
from dicebeast_desktop.scene.portraits import Pictures
from dicebeast_desktop.widgets.theme import BOARD


def frame_sprites(
    moment: Moment, dice: ThrownDice, pictures: Pictures | None, targets: Sequence[int], gif_times: Mapping[int, float]
) -> Iterator[Sprite]:
    """All the sprites of one frame, back to front. `gif_times` has the time into each animated picture."""
    field = moment.on_field()
    acting = NOBODY if moment.view.outcome else moment.view.acting
    rings = {acting: BOARD.accent} | dict.fromkeys(targets, BOARD.info)
    for card, spot in field:
        yield platform(spot, rings.get(card.id, ""), moment.keyed)._replace(opacity=_presence(moment, card))
    for card, spot in field:
        yield from figure(moment, card, spot, pictures, gif_times.get(card.id, 0.0))
    for card, spot in field:
        number = targets.index(card.id) + 1 if card.id in targets else 0
        sprites = (
            *labels(moment, card, spot, number),
            *card_sprites(card, spot, _health(moment, card), rings.get(card.id, "")),
        )
        yield from faded(sprites, _presence(moment, card))
    yield from header(moment.view, moment.layout, pictures)
    yield from dice.sprites(moment.seconds, moment.reduced_motion)
    yield from balls(moment)
    if not moment.reduced_motion:
        yield from particles(moment)
    yield from floating_texts(moment)
    yield from banners(moment)


def _presence(moment: Moment, card: Card) -> float:
    """The opacity of a fighter's card and platform, which fade in as it arrives and out as it goes."""
    for cue, share in moment.playing(Kind.ENTER, Kind.FAINT, Kind.LEAVE, Kind.CAUGHT, target=card.id):
        if cue.event.kind is Kind.ENTER:
            return clamp(share * 3)
        if card.place != ACTIVE:
            return clamp((1 - share) * 3)
    return 1.0


def _health(moment: Moment, card: Card) -> Health:
    """The HP to draw now. A blow drains the bar quickly, and a paler bar follows it."""
    hp = ghost = float(card.hp)
    for cue, share in moment.playing(Kind.HURT, Kind.HEAL, target=card.id):
        lost = moment.script.view_before(cue).cards[card.id].hp - cue.view.cards[card.id].hp
        hp += between(lost, 0, ease(share * 1.8))
        ghost += between(max(0, lost), 0, clamp(share * 2 - 1))
    return Health(hp, ghost)
