"""The triggers: the moments at which a rule can act. Each is about one creature, which the rule calls "it"."""

from typing import Final, Literal, get_args

Trigger = Literal[
    "always", "enters", "leaves", "chooses a move", "starts the round", "starts its turn", "gets ready",
    "uses a move", "attacks", "is attacked", "strikes", "is struck", "hits", "is hit", "has used a move",
    "exerts itself", "ends its turn", "ends the round", "would lose HP", "has lost HP", "would regain HP",
    "would gain a condition", "gains a condition", "would change stages", "has changed stages", "faints",
    "loses its item", "sees the field change", "this begins", "this runs out",
]  # fmt: skip

ALWAYS: Final = "always"
ENTERS: Final = "enters"
LEAVES: Final = "leaves"
CHOOSES_MOVE: Final = "chooses a move"
STARTS_ROUND: Final = "starts the round"
STARTS_TURN: Final = "starts its turn"
GETS_READY: Final = "gets ready"
USES_MOVE: Final = "uses a move"
ATTACKS: Final = "attacks"
IS_ATTACKED: Final = "is attacked"
STRIKES: Final = "strikes"
IS_STRUCK: Final = "is struck"
HITS: Final = "hits"
IS_HIT: Final = "is hit"
HAS_USED_MOVE: Final = "has used a move"
EXERTS_ITSELF: Final = "exerts itself"
ENDS_TURN: Final = "ends its turn"
ENDS_ROUND: Final = "ends the round"
WOULD_LOSE_HP: Final = "would lose HP"
HAS_LOST_HP: Final = "has lost HP"
WOULD_REGAIN_HP: Final = "would regain HP"
WOULD_GAIN: Final = "would gain a condition"
GAINS: Final = "gains a condition"
WOULD_CHANGE_STAGES: Final = "would change stages"
HAS_CHANGED_STAGES: Final = "has changed stages"
FAINTS: Final = "faints"
LOSES_ITEM: Final = "loses its item"
FIELD_CHANGES: Final = "sees the field change"
BEGINS: Final = "this begins"
RUNS_OUT: Final = "this runs out"

# How a sentence starts. The blank is whose trigger it is: "it", "a foe".
OPENINGS: dict[str, str] = {
    ALWAYS: "for {}, at all times",
    ENTERS: "when {} takes the field",
    LEAVES: "when {} is called back",
    CHOOSES_MOVE: "when {} chooses a move",
    STARTS_ROUND: "once {} has its order for the round",
    STARTS_TURN: "when {} starts its turn",
    GETS_READY: "when {} gets ready for a two-turn move",
    USES_MOVE: "when {} uses a move",
    ATTACKS: "before {} rolls to hit",
    IS_ATTACKED: "before the roll to hit {}",
    STRIKES: "when {} lands a hit, before damage",
    IS_STRUCK: "when a hit lands on {}, before damage",
    HITS: "after {} hits",
    IS_HIT: "after {} is hit",
    HAS_USED_MOVE: "after {} has used a move",
    EXERTS_ITSELF: "when {} exerts itself",
    ENDS_TURN: "when {} ends its turn",
    ENDS_ROUND: "when {} ends the round",
    WOULD_LOSE_HP: "when {} would lose HP",
    HAS_LOST_HP: "after {} loses HP",
    WOULD_REGAIN_HP: "when {} would regain HP",
    WOULD_GAIN: "when {} would gain a condition",
    GAINS: "after {} gains a condition",
    WOULD_CHANGE_STAGES: "when {} would have a stat raised or lowered",
    HAS_CHANGED_STAGES: "after {} has a stat raised or lowered",
    FAINTS: "when {} faints",
    LOSES_ITEM: "after {} loses or uses up its item",
    FIELD_CHANGES: "when {} comes in or sees the field change",
    BEGINS: "when this begins",
    RUNS_OUT: "when this runs out",
}

# Sets of triggers, by which an outcome says where it makes sense.
ALL = frozenset(OPENINGS)
# "always" and "chooses a move" are questions that may be asked at any time, so they change nothing.
ACTING = ALL - {ALWAYS, CHOOSES_MOVE}
BEFORE_ROLL = frozenset({USES_MOVE, ATTACKS, IS_ATTACKED})
BEFORE_DAMAGE = BEFORE_ROLL | {STRIKES, IS_STRUCK}
AS_TARGET = frozenset({IS_ATTACKED, IS_STRUCK, IS_HIT})
WITH_AMOUNT = frozenset({WOULD_LOSE_HP, WOULD_REGAIN_HP, WOULD_GAIN, WOULD_CHANGE_STAGES})
PREVENTABLE = BEFORE_DAMAGE | WITH_AMOUNT | {CHOOSES_MOVE, GETS_READY}
# Those that a move's own rules can have: the ones that come with the move.
OF_A_MOVE = frozenset({
    CHOOSES_MOVE, STARTS_ROUND, STARTS_TURN, GETS_READY, USES_MOVE, ATTACKS, STRIKES, WOULD_LOSE_HP, HITS,
    HAS_USED_MOVE,
})  # fmt: skip

assert set(get_args(Trigger)) == ALL
