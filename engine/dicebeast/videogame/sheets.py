"""Species, moves and items in video-game numbers, which each system converts."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from dicebeast import limits
from dicebeast.content.animations import Animation, is_named_for_range, strength_of, suited_animation
from dicebeast.content.collection import Content
from dicebeast.content.fields import Hint, ItemId, Line, MoveId, NameOf, Sheet, SpeciesId, TypeName
from dicebeast.content.records import Creature, Item, Move, Options, Species
from dicebeast.effects.outcomes.attacks import FixedDamage, SetPower
from dicebeast.effects.outcomes.conditions import Inflict
from dicebeast.effects.outcomes.hp import Drain
from dicebeast.effects.outcomes.turns import UseMove
from dicebeast.effects.parts import Outcome
from dicebeast.effects.records import Condition, HasRules, Tags
from dicebeast.effects.roll_table import RollTable
from dicebeast.effects.rule import Rule, Rules
from dicebeast.effects.terms import STANDARD_CONDITIONS, AbilityId, ConditionId, Names
from dicebeast.effects.triggers import HITS, OF_A_MOVE, OPENINGS
from dicebeast.videogame.effects import Effect, GmDecides, Protect, Recharge, SelfKnockout, TwoTurn
from dicebeast.videogame.move_wording import move_sentences
from dicebeast.words import capitalised, listed, signed

STATS = ("hp", "attack", "defense", "sp_attack", "sp_defense", "speed")
BaseStat = Annotated[int, Field(ge=1, le=255, description="The video-game base stat, 1 to 255."), Hint("stat")]

# Each system says in its own help what it makes of these.
Accuracy = Annotated[int | None, Field(ge=1, le=100, title="Accuracy")]
Pp = Annotated[int, Field(ge=1, le=99, title="PP")]
Strikes = Annotated[Literal["single", "double", "barrage"], Field(title="Strikes")]
HighCritical = Annotated[bool, Field(title="High critical")]


MoveList = Annotated[tuple[MoveId, ...], Hint("appended")]
Aim = Literal[
    "one foe", "all foes", "everyone else", "the user", "an ally", "the user and its allies", "everyone",
    "the user's side", "the foes' side", "the field", "a foe or an ally", "the user or an ally",
]  # fmt: skip
# A move that is aimed at one of these needs no roll, and nothing that guards a creature stops it.
FRIENDLY_AIMS = frozenset(
    {
        "the user",
        "an ally",
        "the user or an ally",
        "the user and its allies",
        "the user's side",
        "the foes' side",
        "the field",
    }
)
_GOES_WITHOUT_SAYING = ("one foe", "the user", "the user's side", "the foes' side", "the field")


class VideoOptions(Options):
    abilities: bool = Field(False, title="Abilities", description="Abilities act. Off: they are only notes.")
    held_items: bool = Field(False, title="Held items", description="Held items act. Off: they are only notes.")
    game_immunities: bool = Field(
        False,
        title="The games' immunities",
        description="Types are immune to conditions and status moves as in the video games: Fire to burn, and so on.",
    )

    def condition_damage_in_words(self, points: str) -> str:
        """What the roster's `condition_damage` makes of an amount."""
        return f"{points}/16 of its maximum HP"

    def game_hp_in_words(self, points: str) -> str:
        """What the roster's `game_hp` makes of an amount."""
        return f"{points} HP"


def a_tenth_of(points: str) -> str:
    """The games' HP in words, for a system that takes a tenth of them."""
    return f"{-(-int(points) // 10)} HP" if points.isdecimal() else f"1/10 of {points} HP"


class Form(Sheet):
    species: SpeciesId = Field(title="Into", description="The form that it can take in battle.")
    item: ItemId = Field("", title="Holding", description="The item that unlocks it, such as a Mega Stone.")


class VideoSpecies(Species):
    hp: BaseStat = Field(50, title="HP")
    attack: BaseStat = Field(50, title="Attack")
    defense: BaseStat = Field(50, title="Defense")
    sp_attack: BaseStat = Field(50, title="Sp. Attack")
    sp_defense: BaseStat = Field(50, title="Sp. Defense")
    speed: BaseStat = Field(50, title="Speed")
    abilities: Annotated[tuple[AbilityId, ...], Hint("appended")] = Field(
        (), title="Abilities", description="Those that it can have. A new creature has the first."
    )
    weight: Annotated[float, Hint("appended")] = Field(
        0.0, ge=0, le=100_000, title="Weight", description="In kilograms. A few moves depend on it."
    )
    machine_moves: MoveList = Field((), title="Machine moves", description="Those that a TM or HM can teach it.")
    egg_moves: MoveList = Field((), title="Egg moves", description="Those that it can hatch with.")
    tutor_moves: MoveList = Field((), title="Tutor moves", description="Those that a tutor can teach it.")
    forms: Annotated[tuple[Form, ...], Hint("appended")] = Field(
        (), title="Battle forms", description="What it can become for a battle, as by Mega Evolution."
    )
    habitat: Annotated[Line, Hint("appended")] = Field("", title="Habitat", description="Where it lives in the wild.")
    generation: Annotated[int | None, Hint("appended")] = Field(
        None, ge=0, le=99, title="Generation", description="That of the games in which it first appeared."
    )
    legendary: Annotated[bool, Hint("appended")] = Field(
        False, title="Legendary", description="It is legendary or mythical."
    )
    mythical: Annotated[bool, Hint("appended")] = Field(
        False, title="Mythical", description="It is one of the rarest legendary species."
    )

    def taught_moves(self) -> dict[str, str]:
        ways = {"Egg move": self.egg_moves, "Tutor move": self.tutor_moves, "Machine move": self.machine_moves}
        return {move: how for how, moves in ways.items() for move in moves}

    def physique(self) -> tuple[float, float, float]:
        bulk, power = (self.hp + self.defense) / 2, max(self.attack, self.sp_attack)
        return (min(1, bulk / 130), min(1, power / 140), min(1, self.speed / 130))


class VideoMove(Move):
    type: TypeName = Field("Normal", title="Type", description="Its row on the type chart.")
    category: Literal["physical", "special", "status"] = Field(
        "physical", title="Category", description="Which stats attack and defend. A status move deals no damage."
    )
    power: int = Field(0, ge=0, le=999, title="Power", description="Video-game power of one strike; 0 for none.")
    accuracy: Accuracy = 100
    pp: Pp = 20
    priority: int = Field(0, ge=-9, le=9, title="Priority", description="Higher goes first, whatever the speed.")
    strikes: Strikes = "single"
    aim: Aim = Field("one foe", title="Aimed at", description="Whom it is used on.")
    high_critical: HighCritical = False
    effects: tuple[Effect, ...] = Field((), max_length=20, title="Effects", description="What else it does.")
    flags: Tags = Field((), title="Flags", description="Words by which effects pick it out: contact, sound, punch.")
    rules: Rules = Field((), title="Rules", description="What it does beyond its effects: when, if, then.")
    summary: Annotated[Line, Hint("appended")] = Field(
        "",
        title="In short",
        description="Cards say this in place of its effects and rules. Reword it when they change.",
    )

    @field_validator("rules")
    @classmethod
    def _about_the_move(cls, rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
        for rule in rules:
            if rule.when not in OF_A_MOVE:
                when = OPENINGS[rule.when].format("it")
                raise ValueError(f"A move's own rule cannot act {when}. Have the move give a condition that does.")
        return rules

    def all_rules(self) -> tuple[Rule, ...]:
        """The move's rules, after the one that its `effects` stand for."""
        simple = tuple(effect for effect in self.effects if isinstance(effect, Outcome))
        return (Rule.model_construct(when=HITS, then=simple), *self.rules) if simple else self.rules

    def suited_animation(self) -> Animation:
        kinds = {type(effect) for effect in self.effects}
        implied = {
            "friendly": self.aim in FRIENDLY_AIMS,
            "drain": Drain in kinds,
            "protects": Protect in kinds,
            "self-knockout": SelfKnockout in kinds and self.damaging,
            "several strikes": self.strikes != "single",
            "spread": self.aim in ("all foes", "everyone else"),
            # A move with no flags at all may be a GM's own, who never thought of them.
            "contact": self.category == "physical" and not (self.flags or is_named_for_range(self.name)),
        }
        flags = frozenset([*self.flags, *(flag for flag, true in implied.items() if true)])
        power = self.power or (60 if self.damaging else 0)
        return Animation(suited_animation(self.name, power, flags), strength_of(power), self.type)

    @property
    def damaging(self) -> bool:
        if self.category == "status" or self.aim in FRIENDLY_AIMS:
            return False
        return self.power > 0 or any(map(_sets_damage, (outcome for rule in self.rules for outcome in rule.then)))

    def usual_power(self) -> float:
        strikes = {"single": 1, "double": 2, "barrage": 3}[self.strikes]
        return (self.power or super().usual_power()) * strikes * (self.accuracy or 100) / 100

    def dependable(self) -> bool:
        awkward = any(isinstance(effect, GmDecides | Recharge | SelfKnockout | TwoTurn) for effect in self.effects)
        return self.damaging and self.aim != "everyone else" and not (awkward or self.rules)

    @property
    def fixed_damage(self) -> bool:
        """Whether the move's rules say what a hit takes, so that no damage is rolled."""
        return not self.power and any(isinstance(each, FixedDamage) for rule in self.rules for each in rule.then)

    @property
    def varying_power(self) -> bool:
        """Whether the move's rules set its power at each use."""
        return self.damaging and not self.power and not self.fixed_damage

    @property
    def reminder(self) -> str:
        """What the move leaves to the GM, in its author's words."""
        return "; ".join(each.what.rstrip(".") for each in self.effects if isinstance(each, GmDecides) and each.what)

    @property
    def gm_decides(self) -> bool:
        """Whether the GM must decide the move's main effect. True too for a move with no effect at all."""
        rulings = [effect for effect in self.effects if isinstance(effect, GmDecides)]
        nothing_else = not (self.damaging or self.rules) and len(rulings) == len(self.effects)
        return nothing_else or any(not ruling.optional for ruling in rulings)

    @property
    def calls_any_move(self) -> bool:
        outcomes = (outcome for rule in self.rules for outcome in rule.then)
        return any(isinstance(outcome, UseMove) and outcome.which == "any move at all" for outcome in outcomes)

    def sentence(self, content: Content | None = None) -> str:
        names = Names(content)
        phrases = [effect.phrase(names) for effect in self.effects]
        if self.damaging:
            phrases.insert(0, self._attack_phrase())
        elif phrases and self.aim not in _GOES_WITHOUT_SAYING:
            phrases.append(f"reaches {self.aim}")
        phrases = phrases or ([] if self.rules else ["GM decides"])
        if self.accuracy is None and self.aim not in FRIENDLY_AIMS:
            phrases.append("never misses")
        if self.priority:
            phrases.append(f"priority {signed(self.priority)}")
        first = [capitalised("; ".join(phrases)) + "."] if phrases else []
        return " ".join(first + move_sentences(self.rules, names, self.damaging) + self._given(content))

    def brief(self, content: Content | None = None) -> str:
        if not self.summary:
            return self.sentence(content)
        return f"{capitalised(self._attack_phrase())}. {self.summary}" if self.damaging else self.summary

    def _attack_phrase(self) -> str:
        blow = {"single": "attack", "double": "double strike", "barrage": "barrage"}[self.strikes]
        whom = "" if self.aim == "one foe" else f" on {self.aim}"
        return f"{self.category} {blow}{whom}" + (f", power {self.power}" if self.power else "")

    def _given(self, content: Content | None) -> list[str]:
        """What the conditions that a status move gives do, unless they are the standard ones or only bookkeeping."""
        outcomes = (outcome for rule in self.all_rules() for outcome in rule.then if not self.damaging)
        keys = dict.fromkeys(outcome.condition for outcome in outcomes if isinstance(outcome, Inflict))
        given = (content.find(Condition, key) for key in keys if content and key not in STANDARD_CONDITIONS)
        return [f"{each.name} – {each.sentence(content)}" for each in given if each and not each.unseen]


def _sets_damage(outcome: Outcome) -> bool:
    if isinstance(outcome, RollTable):
        return any(_sets_damage(inner) for row in outcome.rows for inner in row.then)
    return isinstance(outcome, SetPower | FixedDamage)


class VideoItem(HasRules, Item):
    """An item. Its `rules` act while it is held, and the other fields are what it does when a trainer uses it."""

    heals: Annotated[int, Hint("all")] = Field(
        0, ge=0, le=limits.STAT, title="Heals", description=f"HP that it restores; {limits.STAT} for all."
    )
    cures: tuple[ConditionId, ...] = Field((), title="Cures", description="Conditions that it ends.")
    revives: bool = Field(False, title="Revives", description="Brings a fainted creature back at half its HP.")

    @property
    def only_held(self) -> bool:
        return bool(self.rules) and not self.phrases()

    def phrases(self, content: Content | None = None) -> list[str]:
        phrases = ["revives at half HP"] if self.revives else []
        if self.heals:
            phrases.append("restores all HP" if self.heals >= 999 else f"restores {self.heals} HP")
        if self.cures:
            cures = [cure if cure in STANDARD_CONDITIONS else Names(content)("condition", cure) for cure in self.cures]
            phrases.append(
                "cures every condition" if set(cures) == set(STANDARD_CONDITIONS) else f"cures {listed(cures)}"
            )
        return phrases

    def sentence(self, content: Content | None = None) -> str:
        used, held = listed(self.phrases(content)), self.rules_in_words(content)
        said = [capitalised(used or "GM decides") + "."] if used or not held else []
        return " ".join(said + [f"Held: {held}"] * bool(held))


class VideoCreature(Creature):
    ability: Annotated[Line, NameOf("ability")] = Field(
        "", title="Ability", description="Its species' own head the list. Other text is only a note."
    )
    held_item: Annotated[Line, NameOf("item")] = Field(
        "", title="Held item", description="Choose an item. Other text is only a note."
    )
    nature: Annotated[Line, Hint("appended")] = Field("", title="Nature", description="Only a note.")
