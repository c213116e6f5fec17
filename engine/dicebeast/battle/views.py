"""Builds the GM's view of a position. `audience.py` filters it for everyone else."""

from dicebeast.battle.roster import Roster
from dicebeast.battle.rules import Rules
from dicebeast.battle.state import AWAY, HOME, NOBODY, Fighter, State
from dicebeast.battle.status import Modifier, SkipsTurn
from dicebeast.battle.view_model import BattleView, Card, Chip, look_of, look_of_trainer
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Move
from dicebeast.words import signed


def view_of(rules: Rules, state: State) -> BattleView:
    """The whole board, with nothing hidden."""
    turn = rules.turn(state)
    acting = turn.actor if turn else state.queue[0] if state.queue and not state.outcome else NOBODY
    view = BattleView(
        round=state.round,
        sides=(rules.side_name(HOME), rules.side_name(AWAY)),
        places=(state.places[HOME], state.places[AWAY]),
        cards=tuple(card_of(rules, state, fighter) for fighter in state.fighters),
        backdrop=rules.setup.backdrop,
        music=rules.setup.music,
        acting=acting,
        outcome=state.outcome,
        felled=rules.felled,
    )
    return rules.roster.show_areas(state, rules.presenter.decorate_view(state, view))


def card_of(rules: Rules, state: State, fighter: Fighter) -> Card:
    """One fighter's card, with nothing hidden."""
    card = rules.roster.show_effects(state, fighter, _plain_card(rules.roster, fighter, rules.wild))
    return rules.presenter.decorate_card(state, fighter, card)


def _plain_card(roster: Roster, fighter: Fighter, wild: str) -> Card:
    setup = roster.setup
    creature, species, trainer = setup.creature(fighter.id), setup.species(fighter.id), setup.trainer(fighter.team)
    if trainer and hero_of(setup.content, trainer):
        trainer, wild = None, ""  # a hero has one name and one face
    meters = roster.meters(fighter.id)
    return Card(
        id=fighter.id,
        side=fighter.side,
        name=setup.entrants[fighter.id].name,
        look=look_of(species, creature),
        place=fighter.place,
        slot=fighter.slot,
        hp=fighter.hp,
        max_hp=fighter.max_hp,
        hp_text=f"{fighter.hp} / {fighter.max_hp}",
        able=roster.able(fighter),
        owner=trainer.name if trainer else ("", wild)[fighter.side],
        owner_look=look_of_trainer(trainer) if trainer else None,
        types=species.types,
        cry=species.cry,
        chips=tuple(_chips(roster, fighter)),
        meters=tuple(meter._replace(value=fighter.meters[key]) for key, meter in meters.items()),
        moves=tuple(setup.content.get(Move, move).name for move in creature.moves),
    )


def _chips(roster: Roster, fighter: Fighter) -> list[Chip]:
    kinds = roster.conditions
    chips = [kinds[key].chip(value) for key, value in fighter.conditions.items() if not kinds[key].unseen]
    if modifier := fighter.statuses.get(Modifier):
        chips.append(Chip(f"Next roll {signed(modifier.amount)}", "gm", "The GM's modifier, for one roll."))
    if SkipsTurn in fighter.statuses:
        chips.append(Chip("Skips a turn", "gm", "The GM has taken its next turn away."))
    return chips + [Chip(tag, "gm", "A tag from the GM.") for tag in fighter.tags]
