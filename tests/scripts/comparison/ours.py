"""Dicebeast's side of the comparison: plays a plan with the dice forced, and reports the facts that Showdown's does."""

from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.dice import FaceDice
from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import ACTIVE, NOBODY, ORDERS, PROCEED, Action
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Team
from dicebeast.content.library import load_library
from dicebeast.dice.rolls import Read
from dicebeast.effects.outcomes.turns import Say
from dicebeast.effects.rule import Rule
from dicebeast.systems import load_system

MAX_HP = {"same": 192, "energy": 1920}  # so that a hit takes about the share that it does in Showdown
NEVER_MISSES = 999
AILMENTS = ("burn", "freeze", "paralysis", "poison", "bad poison", "sleep")
_AIMS = {"self": "the user", "normal": "one foe", "allAdjacentFoes": "all foes", "allAdjacent": "everyone else"}
_HIGH_FACE = 17  # it hits, and is not critical
_LOW_FACE = -50  # no die has it, so that only what never misses hits with it
_STEPS_IN_A_ROUND = 100


class ForcedDice(FaceDice):
    """Falls as the plan says, and measures each attack's accuracy and damage from what every face would mean."""

    def __init__(self, plan, sides):
        super().__init__()
        self._plan, self._sides, self._face, self._bonus = plan, sides, None, 0
        self.measured = []  # of (fighter, fact, number)

    def faces(self, request):
        plan, face, self._face = self._plan, self._face, None
        if request[1:4] == ("Turns", 3, 2):
            return (plan["sleep"] // 2,) * 2
        usual = {("Paralysis", 6): 1, ("Confusion", 6): 6, ("Damage roll", 3): 2, ("Roll-off", 20): 20 - request.roller}
        return (face or usual.get(request[1:3]) or int(plan["luck"] * request.sides) + 1,) * request.dice

    def decide(self, roller, purpose, sides, meaning, dice=1, read=Read.TOTAL):
        if purpose in ("Accuracy", "To hit", "Critical"):
            hits = [face for face in range(_LOW_FACE, _HIGH_FACE) if meaning(face) is not None]
            self.measured.append((roller, "accuracy", NEVER_MISSES if _LOW_FACE in hits else len(hits)))
            misses = self._plan["misses"] == self._sides[roller] + 1
            self._face = _LOW_FACE if misses else self._plan["face"] or _HIGH_FACE
            self._bonus = (meaning(self._face) or (0,))[0]
        elif purpose == "Soak":
            # HP lost is half of the damage, so two neighbouring faces together give the whole of it.
            self._face = 1
            self.measured.append((roller, "damage", meaning(1) + meaning(2) - self._bonus))
        return super().decide(roller, purpose, sides, meaning, dice, read)


class Dicebeast:
    """One system and library, on `adventure`."""

    def __init__(self, system_id, library):
        self.system = load_system(system_id)
        self.content = Content([*load_library(self.system, library), self.system.options("adventure")])
        self._made = {}

    def has(self, plan):
        """Whether the library holds everything that the plan names."""
        creatures = [creature for side in plan["sides"] for creature in side.values()]
        named = [(kind, each[kind]) for each in creatures for kind in ("species", "ability", "item") if each[kind]]
        named += [("move", move) for each in creatures for move in each["moves"] if move not in plan["probes"]]
        return all(record in self.content.of_kind(kind) for kind, record in named)

    def play(self, plan):
        return Playing(self._rules(plan), plan, MAX_HP[self.system.id]).facts()

    def _rules(self, plan):
        records = [self._probe(name, probe) for name, probe in plan["probes"].items()]
        lineups = []
        for side in plan["sides"]:
            for name, creature in side.items():
                records += self._creature(name, creature)
            lineups.append(Lineup(teams=(Team(creatures=tuple(side)),), active=plan["active"]))
        content = Content()
        kinds = {record.kind for record in records} | set(self.system.models)
        content._by_kind = {kind: dict(self.content.of_kind(kind)) for kind in kinds}
        for record in records:
            content._by_kind[record.kind][record.id] = record
        encounter = Encounter(name="Comparison", home=lineups[0], away=lineups[1])
        return self.system.rules(build_setup(self.system, content, encounter))

    def _probe(self, name, probe):
        if name not in self._made:
            idle = probe["category"] == "status"
            self._made[name] = self.system.models["move"](
                id=name, name=name, aim=_AIMS[probe["target"]], accuracy=None if idle else 70, pp=50,
                rules=(Rule(when="hits", then=(Say(says="Nothing happens"),)),) * idle,
                **{field: probe[field] for field in ("type", "category", "power", "priority", "flags")},
            )  # fmt: skip
        return self._made[name]

    def _creature(self, name, creature):
        models, content = self.system.models, self.content
        species = content.of_kind("species").get(creature["species"]) or models["species"](
            id=f"made {name}", name=name, types=creature["types"], weight=creature["weight"], **creature["stats"]
        )
        fields = {"moves": creature["moves"], "gender": creature["gender"]}
        for field, kind in (("ability", "ability"), ("held_item", "item")):
            fields[field] = content.of_kind(kind)[creature[kind]].name if creature[kind] else ""
        if "stats" in models["creature"].model_fields:
            fields["stats"] = {stat: getattr(species, stat) for stat in creature["stats"]} | {"accuracy": 200}
            fields["pp_ups"] = 99
        return [species, models["creature"](id=name, name=name, species=species.id, **fields)]


class Playing:
    """One battle."""

    def __init__(self, rules, plan, max_hp):
        self._rules, self._plan, self._max_hp, self._state = rules, plan, max_hp, rules.opening()
        self._names = [name for side in plan["sides"] for name in side]
        self._creatures = [creature for side in plan["sides"] for creature in side.values()]
        self._dice = ForcedDice(plan, [fighter.side for fighter in self._state.fighters])
        self._move_ids = {move.name: move.id for move in rules.setup.content.of_kind("move").values()}
        self._facts, self._round = {}, 0

    def facts(self):
        state = self._state
        for fighter, creature in zip(state.fighters, self._creatures, strict=True):
            fighter.hp = fighter.max_hp = self._max_hp // (4 if creature.get("frail") else 1)
        self._rules.referee.begin(Play(state, self._dice, self._dice.events))
        while self._rules.turn(state) is None and not state.orders and self._has_business():
            self._apply(PROCEED)
        self._prepare()
        self._observe()
        for orders in self._plan["rounds"]:
            if state.outcome:
                break
            self._round += 1
            if self._plan["refreshed"]:
                self._prepare()
            self._play_round(orders)
            self._observe()
        return self._facts

    def _prepare(self):
        for fighter, creature in zip(self._state.fighters, self._creatures, strict=True):
            fighter.hp = fighter.hp and round(creature["hp"] * fighter.max_hp)

    def _has_business(self):
        """Whether anyone has yet to come in, or to be greeted."""
        state = self._state
        return not state.outcome and bool(self._rules.referee.reserves(state) or "replacing" in state.marks)

    def _play_round(self, orders):
        state, rules = self._state, self._rules
        for _ in range(_STEPS_IN_A_ROUND):
            if state.outcome or (state.round > self._round and not self._has_business()):
                return
            turn = rules.turn(state)
            if turn is None:
                self._apply(PROCEED)
            elif turn.actor == NOBODY or state.phase != ORDERS:
                self._apply(rules.legal(state, turn)[0])
            else:
                fighter = state.fighters[turn.actor]
                self._apply(self._choice(turn, fighter, *orders[fighter.side][fighter.slot]))
        raise RuntimeError("The round does not end.")

    def _choice(self, turn, fighter, wanted, aim):
        """The order that was asked for or, if that is refused, the first that is not."""
        fighters = self._state.fighters
        legal = [action for action in self._rules.legal(self._state, turn) if not action.stance]
        if wanted == "switch" and (switches := [action for action in legal if action.verb == "switch"]):
            return switches[0]
        moves = [action for action in legal if action.verb == "move"]
        for move in (wanted, "wait", "tap", *(action.what for action in moves)):
            if offered := [action for action in moves if action.what == move]:
                side = fighter.side if aim == "ally" else 1 - fighter.side
                aimed = [a for a in offered if fighters[a.target].side == side and a.target != fighter.id]
                if aim == "ally" and not aimed:
                    self._note("all", "untried", True)
                pick = max if aim == "second" else min
                others = [action for action in offered if action.target != fighter.id]
                return pick(aimed or others or offered, key=lambda action: fighters[action.target].slot)
        return Action("pass", fighter.id)

    def _apply(self, action):
        dice = self._dice
        dice.events, dice.measured = [], []
        self._rules.apply(Play(self._state, dice, dice.events), action)
        for fighter, fact, number in dice.measured:
            key = f"{self._round}|{self._names[fighter]}|{fact}"
            self._facts[key] = [*self._facts.get(key, ()), number] if fact == "damage" else self._facts.get(key, number)
        actor, soakers = None, [fighter for fighter, fact, _ in dice.measured if fact == "damage"]
        for event in dice.events:
            if event.kind is Kind.ACT and event.what in self._move_ids and _announces(event):
                actor = event.actor
                self._used(self._names[actor], self._move_ids[event.what])
            elif event.kind is Kind.GM_DECIDES:
                self._note(self._names[event.actor], "asks the GM", True)
            elif event.kind in (Kind.HURT, Kind.HEAL) and event.amount:
                key = f"{self._round}|{self._names[event.target]}|{_kind_of_change(event, actor, soakers)}"
                self._facts[key] = self._facts.get(key, 0) + event.amount / self._state.fighters[event.target].max_hp
                self._note(self._names[event.target], "burned", event.tone == "burn")
                self._note(self._names[event.target], "filled", event.hp == self._state.fighters[event.target].max_hp)

    def _used(self, name, move):
        self._note(name, "uses", move)
        order = self._facts.setdefault(f"{self._round}|all|order", [])
        if name not in order:
            order.append(name)

    def _note(self, who, fact, value):
        if value:
            self._facts[f"{self._round}|{who}|{fact}"] = value

    def _observe(self):
        roster, note = self._rules.roster, self._note
        for name, fighter in zip(self._names, self._state.fighters, strict=True):
            note(name, "hp", {fighter.max_hp: "", 1: "last", 0: "fainted"}.get(fighter.hp, "hurt"))
            if not fighter.hp:
                continue
            note(name, "condition", next((each for each in AILMENTS if each in fighter.conditions), ""))
            note(name, "item", roster.item_of(fighter))
            if fighter.place != ACTIVE:
                continue
            note(name, "active", True)
            note(name, "confused", "confusion" in fighter.conditions)
            for stat, stages in fighter.buffs.items():
                note(name, f"{stat} stage", stages)
            note(name, "types", "/".join(sorted(roster.types_of(fighter))))
            note(name, "ability", roster.ability_of(fighter))
            species = roster.species_of(fighter).id
            note(name, "form", "" if species.startswith("made") else species)
        for side, area in self._state.areas.items():
            for key in area.conditions:
                note(("home", "away", "field")[side], key, roster.effects.count_of(area, key))


def _announces(event):
    return "uses {what}" in event.text or "to use {what}" in event.text


def _kind_of_change(event, actor, soakers):
    if event.kind is Kind.HEAL:
        return "regains"
    if event.tone in ("burn", "poison", "confusion"):
        return "ails"
    attacked = event.target in soakers if actor is None else event.target != actor  # Future Sight is in nobody's turn
    return "is hit" if attacked and not event.what else "loses"
