"""Derives the GM's view of a position."""

from dicebeast.battle.play import MODIFIER, SKIP
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import AWAY, HOME, NOBODY, Fighter, State
from dicebeast.battle.view_model import BattleView, Card, Chip, look_of
from dicebeast.content.records import Move
from dicebeast.words import counted, signed


def view_of(rules: Rules, state: State) -> BattleView:
    turn = rules.turn(state)
    acting = turn.actor if turn else state.queue[0] if state.queue and not state.outcome else NOBODY
    view = BattleView(
        round=state.round,
        sides=(rules.side_name(HOME), rules.side_name(AWAY)),
        places=(state.places[HOME], state.places[AWAY]),
        cards=tuple(card_of(rules, state, fighter) for fighter in state.fighters),
        backdrop=rules.setup.backdrop,
        acting=acting,
        outcome=state.outcome,
    )
    return rules.dress_field(state, view)


def card_of(rules: Rules, state: State, fighter: Fighter) -> Card:
    return rules.dress(state, fighter, _plain_card(rules, fighter))


def _plain_card(rules: Rules, fighter: Fighter) -> Card:
    setup = rules.setup
    creature, species, trainer = setup.creature(fighter.id), setup.species(fighter.id), setup.trainer(fighter.team)
    meters = rules.meters(fighter.id)
    return Card(
        id=fighter.id,
        side=fighter.side,
        name=setup.entrants[fighter.id].name,
        look=look_of(species, creature.picture),
        place=fighter.place,
        slot=fighter.slot,
        hp=fighter.hp,
        max_hp=fighter.max_hp,
        hp_text=f"{fighter.hp} / {fighter.max_hp}",
        able=rules.able(fighter),
        owner=trainer.name if trainer else ("", rules.wild)[fighter.side],
        types=species.types,
        chips=tuple(_chips(rules, fighter)),
        meters=tuple(meter._replace(value=fighter.meters[key]) for key, meter in meters.items()),
        moves=tuple(setup.content.get(Move, move).name for move in creature.moves),
    )


def _chips(rules: Rules, fighter: Fighter) -> list[Chip]:
    chips = []
    for key, value in fighter.conditions.items():
        kind = rules.conditions[key]
        left = f" {counted(value, 'turn')} left." if kind.timed else ""
        chips.append(Chip(kind.label, kind.tone, kind.help + left))
    if modifier := fighter.marks.get(MODIFIER):
        chips.append(Chip(f"Next roll {signed(modifier)}", "gm", "The GM's modifier, for one roll."))
    if fighter.marks.get(SKIP):
        chips.append(Chip("Skips a turn", "gm", "The GM has taken its next turn away."))
    return chips + [Chip(tag, "gm", "A tag from the GM.") for tag in fighter.tags]
