"""How the rule editor words and orders the vocabulary. Whatever is not listed here still appears, under its title."""

from typing import Any, get_args

from dicebeast.content.fields import Sheet
from dicebeast.effects import triggers
from dicebeast.effects.amounts import SCALE_WORDS, Points, ShareOf
from dicebeast.effects.outcomes import attacks, conditions, delays, hp, identity, items, modifiers, stages, turns
from dicebeast.effects.roll_table import RollTable, Row
from dicebeast.effects.terms import STAT_NAMES, Role, person
from dicebeast.effects.tests import creature, event, move
from dicebeast.words import capitalised
from dicebeast_desktop.pages.editors.controls import FieldSpec

# Each part's sentence, with a blank for each of its usual fields. Its other fields are behind "More".
_SENTENCES: dict[type[Sheet], str] = {
    ShareOf: "{share} of {of}",
    Points: "{points} {scale}",
    Row: "on {faces}",
    RollTable: "roll a die with {sides} sides",
    creature.HasType: "{who} is {types} type",
    creature.HasHp: "{who} has {compare} {share} of its HP",
    creature.HasCondition: "{who} is under {conditions}",
    creature.HasAbility: "{who} has {abilities}",
    creature.HoldsItem: "{who} holds {items}",
    creature.IsSpecies: "{who} is {species}",
    creature.BestStat: "the best stat of {who} is {stat}",
    creature.Fact: "{who} {fact}",
    creature.Related: "{who} {relation} {other}",
    move.MoveType: "the move is {types} type",
    move.MoveCategory: "the move is {category}",
    move.MoveFlag: "the move is flagged {flag}",
    move.MoveIs: "the move is {moves}",
    move.MoveFact: "the move {fact}",
    move.Natural: "the roll to hit is a natural {least} to {most}",
    event.ByChance: "a {chance} % chance comes up",
    event.NewCondition: "the condition is {conditions}",
    event.StageChange: "{stats} is {way}",
    event.CausedBy: "the cause is {cause}",
    event.GameImmunities: "the games' immunities are on",
    event.FormulaTest: "{formula} is true",
    hp.LoseHp: "{who} loses {amount}",
    hp.RegainHp: "{who} regains {amount}",
    hp.SetHp: "the HP of {who} becomes {hp}",
    hp.Heal: "the user regains {share} of its maximum HP",
    hp.Drain: "the user regains {share} of the HP lost",
    hp.Recoil: "the user takes {share} of the HP lost as recoil",
    hp.HoldOn: "it holds on with 1 HP",
    hp.Absorb: "the loss comes off the remembered amount instead",
    hp.SpendEnergy: "{who} loses the energy for {uses} PP",
    stages.StatStages: "change {stats} of {who} by {stages} stages",
    stages.RaiseBestStat: "raise the best stat of {who}",
    stages.RepeatStages: "{who} gets the same stat change",
    stages.MoveStages: "the stages of {who} {how}",
    conditions.Inflict: "give {condition} to {who}",
    conditions.EndCondition: "end {conditions} for {who}",
    conditions.PassOn: "{who} gains the same condition",
    conditions.EndThis: "this item is used up",
    conditions.Count: "its counter changes by {by}",
    conditions.RememberAmount: "this remembers {amount}",
    conditions.RememberMove: "this remembers {which}",
    conditions.Flinch: "the target flinches {chance} % of the time",
    modifiers.Multiply: "{what} is multiplied by {by}",
    modifiers.Add: "add {amount} to {what}",
    modifiers.Trait: "it {trait}",
    modifiers.Suppress: "its {kind} does nothing",
    attacks.SetPower: "the power is {power}",
    attacks.FixedDamage: "a hit costs exactly {amount}",
    attacks.SetMoveType: "the move's type becomes {type}",
    attacks.Matchup: "the move {result} against {against}",
    attacks.Certainly: "the move {what}",
    attacks.Ignore: "the move gets past {tag}",
    attacks.Redirect: "the move is aimed at {at}",
    turns.Prevent: "that is prevented",
    turns.LoseTurn: "it loses the turn",
    turns.UseMove: "{who} uses {which}",
    turns.SwitchOut: "{who} switches out {forced}",
    turns.Interrupt: "the {what} of {who} is broken",
    delays.Delay: "it strikes later, when {condition} runs out",
    turns.Say: "the log says {says}",
    identity.ChangeTypes: "{who} {how} {types}",
    items.ChangeItem: "the item of {who} {how}",
    identity.ChangeAbility: "the ability of {who} {how} {ability}",
    identity.ChangeForm: "{who} changes into {species}",
    identity.ShowMove: "the strongest move of {who} is revealed",
    identity.Transform: "{who} becomes a copy of {other}",
}
# These head their menus. The rest are in a submenu for each module.
COMMON_PARTS: tuple[type[Sheet], ...] = (
    move.MoveType, move.MoveCategory, move.Natural, creature.HasHp, creature.HasType, creature.HasCondition,
    event.ByChance, hp.LoseHp, hp.RegainHp, modifiers.Multiply, modifiers.Add, stages.StatStages, conditions.Inflict,
    conditions.EndThis, turns.Prevent, turns.LoseTurn, hp.HoldOn,
)  # fmt: skip
_FAMILIES = {
    "creature": "A creature",
    "move": "The move",
    "event": "What is happening",
    "hp": "HP",
    "stages": "Stats",
    "modifiers": "Bonuses and traits",
    "attacks": "The move being used",
    "turns": "Turns and switching",
    "delays": "Turns and switching",
    "identity": "Types, forms and items",
    "items": "Types, forms and items",
    "roll_table": "Dice",
}
COMMON_TRIGGERS = (
    triggers.ALWAYS, triggers.ENTERS, triggers.STARTS_TURN, triggers.STRIKES, triggers.HITS, triggers.IS_HIT,
    triggers.ENDS_ROUND,
)  # fmt: skip
_TRIGGER_GROUPS = {
    "Its own moves": {
        triggers.CHOOSES_MOVE, triggers.GETS_READY, triggers.USES_MOVE, triggers.ATTACKS, triggers.HAS_USED_MOVE
    },
    "Moves used on it": {triggers.IS_ATTACKED, triggers.IS_STRUCK},
    "Its HP": {triggers.WOULD_LOSE_HP, triggers.HAS_LOST_HP, triggers.WOULD_REGAIN_HP, triggers.FAINTS},
    "Conditions and stats": {
        triggers.WOULD_GAIN, triggers.GAINS, triggers.WOULD_CHANGE_STAGES, triggers.HAS_CHANGED_STAGES,
        triggers.BEGINS, triggers.RUNS_OUT,
    },
}  # fmt: skip
_ENDINGS = {"moves": ("one of these",), "other": ("that of", "goes to")}
_ROLES = frozenset(get_args(Role))


def sentence_of(model: type[Sheet], kind: str) -> str | None:
    """A part's sentence in the rules of one kind of record, if it has one."""
    return "this condition ends" if (model, kind) == (conditions.EndThis, "condition") else _SENTENCES.get(model)


def points_to(part: Sheet | None, field: str) -> bool:
    """Whether one of a part's choices is incomplete without a field that is otherwise rare."""
    choices = (str(getattr(part, name, "")) for name in ("which", "how"))
    return any(choice.endswith(_ENDINGS.get(field, ())) for choice in choices)


def part_group(model: type[Sheet]) -> str:
    family = model.__module__.rpartition(".")[2]
    return _FAMILIES.get(family) or capitalised(family.replace("_", " "))


def trigger_group(trigger: str) -> str:
    return next((name for name, members in _TRIGGER_GROUPS.items() if trigger in members), "Other moments")


def opening(trigger: str, whose: str = "it") -> str:
    """How a rule's sentence starts: "when it ends the round"."""
    return "at all times" if (trigger, whose) == (triggers.ALWAYS, "it") else triggers.OPENINGS[trigger].format(whose)


def holds_a_role(spec: FieldSpec) -> bool:
    return set(spec.shape.choices) == _ROLES


def choice_words(spec: FieldSpec, choice: Any) -> str:
    """One of a field's choices, as it reads inside a sentence."""
    if choice in (None, ""):
        return "nobody" if holds_a_role(spec) else "as usual"
    said = person(choice) if holds_a_role(spec) else {**STAT_NAMES, **SCALE_WORDS}.get(choice, str(choice))
    return said if "type" in spec.shape.item.hints else spec.controller.say(said)
