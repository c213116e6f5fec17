"""The one way from a battle to its audience: the Stage, the overlay and the players' recap.

Cards, views and events are built afresh, field by field, so whatever is new stays hidden until it is let through here.
"""

from dataclasses import dataclass, replace
from math import ceil

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.events import Event, Kind, Verdict
from dicebeast.battle.rulings import Ruling, SetAreaCondition
from dicebeast.battle.secrecy import HpShown, Secrets
from dicebeast.battle.state import AWAY, FIELD, GONE, HOME, NOBODY, Fighter, State
from dicebeast.battle.step import Step
from dicebeast.battle.view_model import BattleView, Card, Chip, Look
from dicebeast.battle.views import view_of

BAR_STEPS = 10
HP_WORDS = ("Down", "Badly hurt", "Hurt", "Scratched", "Unhurt")

# WORKING is not here: arithmetic holds stats.
_TOLD = frozenset({
    Kind.ROUND, Kind.ACT, Kind.ROLL, Kind.MISS, Kind.FLOURISH, Kind.SPECTACULAR, Kind.HURT, Kind.HEAL, Kind.CONDITION,
    Kind.BUFF, Kind.FAINT, Kind.ENTER, Kind.LEAVE, Kind.THROW, Kind.BREAK_FREE, Kind.CAUGHT, Kind.NOTE,
    Kind.GM_DECIDES, Kind.OVERRULE, Kind.END,
})  # fmt: skip


@dataclass(frozen=True)
class Audience:
    """A step as the audience knows it. Sealing a choice has no events, and leaves the view as it was.

    A creature that has not been revealed keeps its index in `view.cards`, as a blank card whose place is GONE.
    Where HP is hidden, a card counts it in coarse steps, and HURT and HEAL have no `amount` and no `hp`.
    """

    view: BattleView
    events: tuple[Event, ...]
    # The events, with a blank one for each roll or sum withheld, so that a board keeps the same time as the GM's.
    beats: tuple[Event, ...]


def audience_of(
    battle: Battle, step: Step, controls: Controls | None = None, whole: BattleView | None = None
) -> Audience:
    """A step with the battle's secrets kept, or those of other `controls`. `whole` is the GM's view, if at hand."""
    shown = _AudienceFilter(battle, step.state, controls or battle.controls, whole or view_of(battle.rules, step.state))
    events, beats = [], []
    for event in step.events:
        if shown.is_for_hidden_equipment(event):
            continue  # even a pause would show that something was tried
        if event.kind is Kind.OVERRULE and shown.hides_area_ruling(step.ruling):
            continue
        if told := shown.event(event):
            events.append(told)
            beats.append(told)
        elif event.kind in (Kind.ROLL, Kind.WORKING):
            beats.append(Event(event.kind))
    return Audience(shown.view(), tuple(events), tuple(beats))


class _AudienceFilter:
    """Decides what the audience may know of one position, and of the events that led to it."""

    def __init__(self, battle: Battle, state: State, controls: Controls, whole: BattleView) -> None:
        self._rules, self._controls, self._state = battle.rules, controls, state
        self._gm_view = whole
        self._revealed = {fighter.id for fighter in state.fighters if self._is_revealed(fighter)}
        # A trainer whose creatures have not yet been seen is as secret as they are.
        known = {card.id: self._name(card) for card in self._gm_view.cards if card.id in self._revealed}
        self._sides = battle.rules.side_name(HOME, known), battle.rules.side_name(AWAY, known)

    def view(self) -> BattleView:
        gm_view = self._gm_view
        cards = tuple(map(self._card, gm_view.cards))
        groups = (tuple(fighter for fighter in group if fighter in self._revealed) for group in gm_view.order)
        order = tuple(group for group in groups if group)
        return BattleView(
            round=gm_view.round,
            sides=self._sides,
            places=gm_view.places,
            cards=cards,
            backdrop=gm_view.backdrop,
            music=gm_view.music,
            # Without an open order, who is next would tell who has chosen, or who has chosen something quick.
            acting=gm_view.acting if any(gm_view.acting in group for group in order) else NOBODY,
            order=order,
            field=self._field(cards),
            outcome=gm_view.outcome,
            felled=gm_view.felled,
            side_effects=(_open_chips(gm_view.side_effects[HOME]), _open_chips(gm_view.side_effects[AWAY])),
        )

    def event(self, event: Event) -> Event | None:
        kind, text, what, amount, hp = event.kind, event.text, event.what, 0, None
        concerned = [fighter for fighter in (event.actor, event.target) if fighter != NOBODY]
        if kind not in _TOLD or not self._revealed.issuperset(concerned):
            return None
        secrets = [self._secrets(fighter) for fighter in concerned]
        if kind is Kind.ROLL:
            private = any(each.private_rolls for each in secrets)
            verdict = event.verdict and self._verdict(event.verdict)
            return None if private else Event(kind, actor=event.actor, roll=event.roll, verdict=verdict)
        if kind is Kind.OVERRULE and any(each.hide_rulings for each in secrets):
            return None
        if event.without_figures is not None and any(each.hides_figures for each in secrets):
            text = event.without_figures
            if not text:
                return None
        if event.in_silhouette is not None and self._is_silhouette(event.target):
            text, what = event.in_silhouette, ""
        if kind is Kind.ROUND:
            amount = event.amount
        elif kind is Kind.END:
            amount, what = event.amount, "" if event.amount == NOBODY else self._sides[event.amount]
        elif kind in (Kind.HURT, Kind.HEAL) and self._secrets(event.target).hp == "exact":
            amount, hp = event.amount, event.hp
        elif kind in (Kind.HURT, Kind.HEAL) and not event.amount:
            return None
        else:
            text = text.replace("{amount}", "some")
            if kind is Kind.BUFF:
                amount = 1 if event.amount > 0 else -1
        if event.actor != NOBODY and what in self._unseen_moves(event.actor):
            return Event(kind, text, event.actor, event.target, "its move", amount, hp, event.tone)
        return Event(kind, text, event.actor, event.target, what, amount, hp, event.tone, animation=event.animation)

    def is_for_hidden_equipment(self, event: Event) -> bool:
        """Whether the event is a roll or a sum for an ability or item that has not been revealed."""
        if event.kind not in (Kind.ROLL, Kind.WORKING) or not event.what or event.target == NOBODY:
            return False
        card = self._gm_view.cards[event.target]
        shown = [chip.label for chip in (card.ability, card.item) if chip and not chip.gm_only]
        return self._secrets(card.id).hide_abilities and event.what not in shown

    def hides_area_ruling(self, ruling: Ruling | None) -> bool:
        """Whether the ruling is on a side that hides the GM's rulings, or on the field while either side does."""
        if not isinstance(ruling, SetAreaCondition):
            return False
        return any(
            each.hide_rulings and ruling.area in (side, FIELD) for side, each in enumerate(self._controls.secrets)
        )

    def _verdict(self, verdict: Verdict) -> Verdict:
        """The verdict, without its target number if that could reveal either side's stats, HP or modifiers."""
        sides = self._controls.secrets
        hidden = not verdict.public and any(side.hides_figures or side.hide_rulings for side in sides)
        # An ability or item can change even a number that is printed in the rules.
        hidden |= self._rules.roster.allows_equipment and any(side.hide_abilities for side in sides)
        return Verdict(verdict.succeeded) if hidden else verdict

    def _secrets(self, fighter: int) -> Secrets:
        return self._controls.secrets[self._state.fighters[fighter].side]

    def _is_silhouette(self, fighter: int) -> bool:
        secrets = self._secrets(fighter)
        return secrets.silhouettes and bool(secrets.disguise or self._controls.disguises.get(fighter))

    def _is_revealed(self, fighter: Fighter) -> bool:
        return fighter.seen is not None or not (fighter.place == GONE or self._secrets(fighter.id).hide_bench)

    def _unseen_moves(self, fighter: int) -> set[str]:
        if not self._secrets(fighter).hide_moves:
            return set()
        return set(self._gm_view.cards[fighter].moves) - set(self._state.fighters[fighter].seen or ())

    def _field(self, cards: tuple[Card, ...]) -> tuple[Chip, ...]:
        """The facts about the battlefield, worded afresh with the names that the audience knows, and its effects."""
        bare = replace(self._gm_view, sides=self._sides, cards=cards, field=())
        facts = self._rules.presenter.decorate_view(self._state, bare).field
        open_facts = tuple(Chip(chip.label, chip.tone) for chip in facts if not chip.gm_only)
        return open_facts + _open_chips(self._rules.roster.show_areas(self._state, bare).field)

    def _name(self, card: Card) -> str:
        if own := self._controls.disguises.get(card.id):
            return own
        if shared := self._secrets(card.id).disguise:
            # Numbered by where they stand: their order in the team would count the bench.
            return f"{shared} {card.slot + 1}" if self._state.places[card.side] > 1 else shared
        return card.name

    def _card(self, card: Card) -> Card:
        if card.id not in self._revealed:
            return Card(card.id, card.side, "", Look(0, 0), GONE, 0, 1, 1, "")
        secrets, unseen = self._secrets(card.id), self._unseen_moves(card.id)
        exact = secrets.hp == "exact"
        dark = self._is_silhouette(card.id)
        hp, max_hp, hp_text = _health(card, secrets.hp)
        chips = (chip for chip in card.chips if not (chip.gm_only or (chip.tone == "gm" and secrets.hide_rulings)))
        return Card(
            id=card.id,
            side=card.side,
            name=self._name(card),
            look=card.look.as_silhouette() if dark else card.look,
            place=card.place,
            slot=card.slot,
            hp=hp,
            max_hp=max_hp,
            hp_text=hp_text,
            able=card.able,
            rank=card.rank if exact else "",
            owner=card.owner,
            owner_look=card.owner_look,
            types=() if dark else card.types,
            cry="" if dark else card.cry,
            chips=tuple(Chip(chip.label, chip.tone, left=0 if secrets.private_rolls else chip.left) for chip in chips),
            meters=card.meters if exact else (),
            body=card.body,
            moves=tuple(move for move in card.moves if move not in unseen),
            pose=card.pose,
            hp_bar=card.hp_bar and secrets.hp != "words",
            ability=_once_shown(card.ability, secrets),
            item=None if dark else _once_shown(card.item, secrets),  # a Mega Stone would name it
        )


def _open_chips(chips: tuple[Chip, ...]) -> tuple[Chip, ...]:
    """The chips of a side's or the field's effects. What those do, and for how long, is no secret."""
    return tuple(Chip(chip.label, chip.tone, chip.help, left=chip.left) for chip in chips if not chip.gm_only)


def _once_shown(chip: Chip | None, secrets: Secrets) -> Chip | None:
    """An ability's or item's chip, unless it is hidden and has yet to act."""
    return Chip(chip.label, chip.tone, chip.help) if chip and not (chip.gm_only and secrets.hide_abilities) else None


def _health(card: Card, shown: HpShown) -> tuple[int, int, str]:
    """HP, its maximum and its text. A coarse count is full only when unhurt, and empty only at 0."""
    if shown == "exact":
        return card.hp, card.max_hp, card.hp_text
    steps = BAR_STEPS if shown == "bar" else len(HP_WORDS) - 1
    left = steps if card.hp >= card.max_hp else min(steps - 1, ceil(steps * card.hp / card.max_hp))
    return left, steps, "" if shown == "bar" else HP_WORDS[left]
