"""An order to use a move: whom it reaches, and how it is announced."""

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, NOBODY, Action, Fighter, State
from dicebeast.videogame.battle_move import BattleMove
from dicebeast.videogame.roster import VideoRoster

MOVE, PASS = "move", "pass"


def targets_of(state: State, user: Fighter, move: BattleMove, chosen: int) -> list[Fighter]:
    """Everyone whom the move would reach now."""
    if move.aim == "one foe":
        target = target_of(state, user, chosen)
        return [target] if target else []
    match move.aim:
        case "all foes":
            return state.foes(user)
        case "everyone else":
            return state.others_on_field(user)
        case "everyone":
            return [user, *state.others_on_field(user)]
        case "the user and its allies":
            return state.active(user.side)
        case "an ally":
            allies = [ally for ally in state.active(user.side) if ally is not user]
            return [ally for ally in allies if ally.id == chosen] or allies[:1]
        case "the user or an ally":
            return [ally for ally in state.active(user.side) if ally.id == chosen] or [user]
        case "the foes' side":  # any of them stands for it
            return (state.foes(user) or [foe for foe in state.fighters if foe.side != user.side])[:1]
    return [user]


def target_of(state: State, user: Fighter, chosen: int) -> Fighter | None:
    """The chosen target or, if it has left, whoever took its place, or else any foe in place of a foe."""
    target = state.fighters[chosen]
    if chosen != NOBODY and target.place == ACTIVE:
        return target
    if chosen != NOBODY and target.side == user.side:
        return next((ally for ally in state.active(user.side) if ally.slot == target.slot), None)
    foes = state.foes(user)
    for foe in foes:
        if foe.slot == target.slot:
            return foe
    return foes[0] if foes else None


def pursuits(roster: VideoRoster, state: State, leaver: Fighter) -> list[Action]:
    """The orders of the foes who have chosen a move that pursues, each turned on one that is switching out."""
    orders = (state.orders.get(foe.id) for foe in state.foes(leaver) if not roster.effects.is_helpless(foe))
    return [o._replace(target=leaver.id) for o in orders if o and o.verb == MOVE and roster.moves[o.what].pursues]


def announce(play: Play, user: Fighter, move: BattleMove, chosen: int, charging: bool = False) -> None:
    """The heading of a move, or of its turn of charging. From now on the audience knows of the move."""
    play.show_move(user, move.name)
    if charging:
        play.tell(Kind.ACT, "{actor} gets ready to use {what}", user.id, what=move.name)
    elif play.narrating:
        reached = targets_of(play.state, user, move, chosen)
        first = reached[0] if reached and reached[0].place == ACTIVE else user
        play.tell(
            Kind.ACT,
            "{actor} uses {what}",
            user.id,
            first.id,
            move.name,
            tone=move.type,
            animation=move.sheet.shown_as(),
        )
