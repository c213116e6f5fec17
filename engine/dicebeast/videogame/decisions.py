"""The video games' decisions: as a round starts, every creature on the field is given a move, a switch or an item."""

from collections.abc import Container
from functools import lru_cache

from dicebeast.battle.decisions import Decisions
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, ORDERS, Action, Fighter, State, Turn
from dicebeast.effects.mega_evolution import NO_MEGA, could_mega_evolve
from dicebeast.effects.triggers import CHOOSES_MOVE
from dicebeast.videogame.moves import MOVE, PASS
from dicebeast.videogame.restrictions import forbids_move
from dicebeast.videogame.roster import STRUGGLE, VideoRoster
from dicebeast.videogame.trainers import Trainers

_AT_FOES = ("all foes", "everyone else", "everyone", "the foes' side")
_AT_AN_ALLY = ("an ally", "a foe or an ally", "the user or an ally")


class VideoDecisions(Decisions):
    """Offers each creature's moves, and asks `Trainers` for the rest."""

    _roster: VideoRoster

    def __init__(self, roster: VideoRoster, trainers: Trainers) -> None:
        super().__init__(roster)
        self._trainers = trainers
        self._with_forms = {
            fighter for fighter, species in enumerate(roster.own_species) if getattr(species, "forms", ())
        }
        # The moves that can be refused with no effect in force.
        self._conditional = {
            k for k, move in roster.moves.items() if CHOOSES_MOVE in move.handlers or move.aim == "an ally"
        }
        self._restricted = CHOOSES_MOVE in roster.effects.listening
        self._refusals = trainers.refusals | {MOVE: self._why_not_move}
        self._aimed = lru_cache(1024)(self._aim)

    def next_turn(self, state: State, answered: Container[int]) -> Turn | None:
        if state.phase == ORDERS:
            for fighter in state.fighters:
                if fighter.place != ACTIVE or fighter.id in answered:
                    continue
                if not (fighter.statuses and self._roster.is_busy(fighter)):
                    return self._turns[fighter.id]
        return None

    def options(self, state: State, actor: Fighter) -> list[Action]:
        return self.own_options(state, actor) + self._trainers.options(state, actor)

    def own_options(self, state: State, actor: Fighter) -> list[Action]:
        """The fighter's moves. If it can use none without the GM, it may pass, or Struggle if effects bar them all."""
        moves = self.move_options(state, actor, self._roster.moves_of(actor))
        for action in moves:
            if not (self._roster.moves[action.what].gm_decides or self.refusal(state, action)):
                break
        else:
            if self._is_barred(state, actor, moves):
                moves = self.move_options(state, actor, (STRUGGLE.id,)) + moves
            moves.append(Action(PASS, actor.id))
        if actor.id in self._with_forms and could_mega_evolve(self._roster.effects, state, actor):
            moves += [action._replace(stance=NO_MEGA) for action in moves if action.verb == MOVE and not action.stance]
        return moves

    def _is_barred(self, state: State, actor: Fighter, moves: list[Action]) -> bool:
        play = self._roster.effects.glance(state)
        return bool(moves) and all(forbids_move(self._roster, play, actor, action.what) for action in moves)

    def move_options(self, state: State, actor: Fighter, moves: tuple[str, ...]) -> list[Action]:
        """Each of these moves at each target that can be picked for it."""
        foes: tuple[int, ...] = ()
        allies: tuple[int, ...] = ()
        for other in state.fighters:
            if other.place == ACTIVE and other.id != actor.id:
                if other.side == actor.side:
                    allies += (other.id,)
                else:
                    foes += (other.id,)
        return list(self._aimed(actor.id, moves, foes, allies))

    def _aim(self, actor: int, moves: tuple[str, ...], foes: tuple[int, ...], allies: tuple[int, ...]) -> list[Action]:
        actions = []
        for move in moves:
            aim = self._roster.moves[move].sheet.aim
            if aim == "one foe":
                targets = foes
            elif aim in _AT_AN_ALLY:
                others = foes if aim == "a foe or an ally" else (actor,) if aim == "the user or an ally" else ()
                targets = others + allies or (actor,)
            else:
                targets = foes[:1] if aim in _AT_FOES else (actor,)
            actions += [Action(MOVE, actor, move, target) for target in targets]
        return actions

    def refusal(self, state: State, action: Action) -> str | None:
        if action.verb == MOVE and not (self._restricted or action.what in self._conditional):
            return None  # asked for every choice of a simulation
        why_not = self._refusals.get(action.verb)
        return why_not(self._roster.effects.glance(state), action) if why_not else None

    def allowed(self, state: State, actions: list[Action]) -> list[Action]:
        """The questions share a play, so effects are gathered once."""
        effects, refusals, conditional = self._roster.effects, self._refusals, self._conditional
        asking = effects.glance(state)
        restricted = self._restricted and CHOOSES_MOVE in effects.in_force(asking)
        allowed = []
        for action in actions:
            verb = action.verb
            free = not (restricted or action.what in conditional) if verb == MOVE else verb not in refusals
            if free or not refusals[verb](asking, action):
                allowed.append(action)
        return allowed

    def _why_not_move(self, asking: Play, action: Action) -> str | None:
        roster, actor = self._roster, asking.state.fighters[action.actor]
        if action.target == action.actor and roster.moves[action.what].aim == "an ally":
            return "It has no ally on the field."
        if reason := forbids_move(roster, asking, actor, action.what):
            return "It cannot be used now." if reason == roster.moves[action.what].name else f"{reason} prevents it."
        return None
