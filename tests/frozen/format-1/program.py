"""A program written against release 0.1.0: its public API and its commands. It must keep running, unchanged."""

import csv
import json
import os
import subprocess
import sys
import tempfile
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import dicebeast
from dicebeast import (
    Battle,
    Campaign,
    Creature,
    DicebeastError,
    Edit,
    Encounter,
    Lineup,
    Move,
    Recruit,
    Species,
    Team,
    Trainer,
    load_system,
)

HERE = Path(__file__).resolve().parent
SYSTEMS = ("same", "energy", "fakemon", "abs12", "coin")
GIF = (
    b"GIF89a\x01\x00\x01\x00\x80\x00\x00\xff\xc8\x57\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;"
)


def has(thing, names):
    for name in names.split():
        getattr(thing, name)


def refused(call, *args):
    try:
        call(*args)
    except DicebeastError as error:
        return bool(str(error))
    return False


def rule(battle, verb, **fields):
    """The class of actions is not exported, so a program gets it from a step."""
    return battle.take(type(battle.step.action)(verb, **fields), by_person=True)


def first_legal(battle):
    turn = battle.turn
    return battle.rules.legal(battle.state, turn)[0] if turn else battle.automatic_action()


def use_system(system):
    has(system, "id name duel models sheets rules libraries builder checks table_preset strength switches all_active")
    has(system, "battle_kinds")
    has(system.strength, "label low high default short unit")
    for switch in system.switches:
        has(switch, "key label help default")
    assert {"species", "creature", "trainer", "encounter", "options", "chart"} <= set(system.models)
    assert {"starter", "none"} <= set(system.libraries)
    assert system.options("table").kind == system.options("as-written").kind == "options"
    assert system.strength_from_video(15) == (3 if system.id == "same" else None)


def use_records(campaign):
    system = campaign.system
    species, trainer = campaign.all(Species)[0], campaign.all(Trainer)[0]
    has(species, "id name notes number types learnset evolutions stage picture body family")
    has(trainer, "id name notes picture money bag party box")
    assert (Species.kind, Creature.kind, Trainer.kind, Move.kind) == ("species", "creature", "trainer", "move")
    assert len(species.physique()) == 3
    assert all(move.sentence() and move.name for move in campaign.all(Move))
    assert campaign.get(Species, species.id) == campaign.named(Species, species.name.upper()) == species
    assert campaign.shelf("species")[species.id] == species and species in list(campaign)
    assert campaign.find(Species, "nothing") is None and refused(campaign.get, Species, "nothing")
    assert campaign.one(system.models["options"]) == system.options("table")
    assert type(species).model_validate(species.model_dump()) == species

    made = system.make_creature(campaign, species, strength=system.strength.default)
    has(made, "id name notes species gender moves picture damage conditions spent")
    assert isinstance(made, Creature) and system.video_level(made) == (5 if system.id == "same" else None)
    made = made.changed(name="Pip", picture="pip")
    owner = trainer.changed(box=(*trainer.box, made.id), money=7)
    edit = Edit("Add Pip", put=[made, owner], delete=[], pictures={"pip": GIF}, back_up_first=True)
    assert (edit.label, edit.kinds, campaign.undo_label) == ("Add Pip", {"creature", "trainer"}, None)
    campaign.apply(edit)
    assert (campaign.picture("pip"), campaign.picture("nothing"), campaign.undo_label) == (GIF, None, "Add Pip")
    assert isinstance(campaign.undo(), Edit) and campaign.redo_label == "Add Pip"
    assert campaign.find(Creature, made.id) is None and campaign.get(Trainer, trainer.id) == trainer
    assert isinstance(campaign.redo(), Edit) and campaign.get(Creature, made.id) == made

    wild = Team(trainer="", whole_party=True, creatures=(), recruits=[Recruit(species=species.id, strength=None)])
    home = Lineup(teams=[Team(trainer=trainer.id, player="person")], active=1)
    encounter = Encounter(name="Mine", home=home, away=Lineup(teams=[wild]), backdrop="cave", switches={})
    campaign.apply(Edit("Add", [encounter]))
    campaign.apply(Edit("Delete", delete=[encounter]))
    assert campaign.find(Encounter, encounter.id) is None
    campaign.set_note("mine", "kept")
    assert (campaign.note("mine"), campaign.note("nothing")) == ("kept", "")
    return encounter


def use_position(battle):
    state, view, rules, setup = battle.state, battle.view, battle.rules, battle.setup
    has(state, "fighters bags places switches round phase orders queue marks quiet outcome")
    has(view, "round sides places cards backdrop acting order field outcome names")
    has(setup, "name content teams entrants places backdrop switches")
    has(rules, "setup conditions buffs duel health wild")
    assert state.copy() == state == battle.step.state and rules.turn(state) == battle.turn
    assert (rules.side_name(0), rules.side_name(1)) == view.sides
    assert state.foes(state.fighters[0]) == state.active(1)
    for fighter, card, entrant in zip(state.fighters, view.cards, setup.entrants, strict=True):
        has(fighter, "id side team hp max_hp place slot conditions buffs meters marks tags seen")
        has(card, "id side name look place slot hp max_hp hp_text able rank owner types chips meters body moves")
        has(card, "stats pose hp_bar")
        assert fighter.place in ("active", "bench", "caught", "gone") and fighter.copy() == fighter
        assert (card.hp, card.name, card.able) == (fighter.hp, entrant.name, rules.able(fighter))
        assert setup.creature(fighter.id).species == setup.species(fighter.id).id
        assert setup.teams[entrant.team].side == fighter.side
        assert rules.max_hp(fighter.id) > 0 and set(rules.meters(fighter.id)) == set(fighter.meters)
        assert rules.carried(fighter)["damage"] == fighter.max_hp - fighter.hp and rules.earned(fighter) >= 0
        assert all(isinstance(key, str) and isinstance(n, int) for key, n in fighter.marks.items())
        json.dumps([fighter.marks, fighter.conditions, fighter.buffs, fighter.meters, state.marks, state.bags])
    if turn := battle.turn:
        has(turn, "team actor question secret reacting target what")
        legal = rules.legal(state, turn)
        assert legal == [action for action in rules.offered(state, turn) if not rules.why_not(state, action)]
        assert battle.suggestion(turn) in legal
        for action in legal:
            verb, actor, what, target, amount, stance = action
            assert action == type(action)(verb, actor, what, target, amount, stance)
            if verb not in ("send", "flee"):
                has(rules.label(state, action), "name text menu chips help")
                assert rules.needs_gm(action) in (True, False) and isinstance(rules.reach(state, action), list)


def use_step(battle, step):
    has(step, "action events state by_person rolls")
    for event in step.events:
        has(event, "kind text actor target what amount hp tone roll")
        assert isinstance(event.kind, str) and "{" not in event.sentence(battle.view.names)
        assert event._asdict()["text"] == event.text == event[1]
        if event.kind == "hurt":
            assert event.hp >= 0 and event.amount >= 0 and event.kind.name == "HURT"
    for roll in step.rolls:
        has(roll.request, "roller purpose sides dice read")
        assert len(roll.faces) == roll.request.dice and roll.said() and len(roll.dropped()) <= len(roll.faces)


def use_battle(campaign):
    battle = campaign.battles.start(campaign.get(Encounter, "first-battle"), seed="program")
    assert isinstance(battle, Battle) and battle.system.id == campaign.system.id
    assert (battle.cursor, battle.length, battle.player(0), battle.player(1)) == (0, 1, "person", "greedy")
    assert (battle.controls.seed, battle.controls.real_dice, battle.controls.disguises) == ("program", (False,) * 2, {})
    has(battle.controls.secrets[1], "hp hide_bench hide_moves hide_rulings private_rolls disguise")
    assert battle.setup.trainer(0) == campaign.get(Trainer, battle.setup.teams[0].trainer)
    assert battle.rules.opening().round == 1 and battle.dice(1).total(0, "Test", 6) in range(1, 7)

    while not battle.step.rolls:
        use_position(battle)
        battle.take(first_legal(battle), by_person=bool(battle.turn))
    rolled, at = battle.step, battle.cursor
    battle.go_to(at - 1)
    assert battle.take(rolled.action, rolled.by_person) == rolled
    ones = rolled.rolls[0]._replace(faces=(1,) * len(rolled.rolls[0].faces))
    battle.go_to(at - 1)
    assert battle.take(rolled.action, by_person=rolled.by_person, given=[ones]).rolls[0] == ones
    battle.go_to(at - 1)
    battle.set_controls(real_dice=(True, True))
    try:
        battle.take(rolled.action)
    except Exception as needed:
        assert (type(needed).__name__, needed.request) == ("RollNeeded", ones.request)
    assert battle.cursor == at - 1
    assert battle.take(rolled.action, rolled.by_person, rolled.rolls) == rolled
    battle.set_controls(real_dice=(False, False), players=("greedy", "random"), disguises={0: "Masked"})
    battle.write(at, [rolled])
    assert refused(battle.take, rolled.action._replace(verb="dance"))

    unsaved = Battle(battle.system, battle.setup, battle.controls)
    while action := unsaved.automatic_action():
        use_step(unsaved, unsaved.take(action))
    use_position(unsaved)
    winner, how = unsaved.state.outcome
    assert (winner, how) == (unsaved.view.outcome.winner, unsaved.view.outcome.how) and unsaved.turn is None
    assert [event.amount for event in unsaved.step.events if event.kind == "end"] == [winner]
    steps = unsaved.shelf.steps(0, unsaved.length)
    assert len(steps) == unsaved.length and steps[-1] == unsaved.shelf.step(unsaved.cursor) == unsaved.step
    return battle


def use_rulings(campaign, encounter):
    battle = campaign.battles.start(encounter, "rulings")
    rules, foe = battle.rules, len(battle.state.fighters) - 1
    assert rule(battle, "gm hp", target=0, amount=1).state.fighters[0].hp == 1
    assert rule(battle, "gm tag", target=0, what="Muddy", amount=1).state.fighters[0].tags == ("Muddy",)
    rule(battle, "gm modifier", target=0, amount=2)
    rule(battle, "gm skip", target=0, amount=1)
    rule(battle, "gm next", target=0)
    assert battle.state.fighters[0].marks == {"modifier": 2, "skip": 1, "first": 1}
    assert battle.step.events[0].kind == "overrule"
    battle.undo()
    assert "first" not in battle.state.fighters[0].marks and battle.cursor == battle.length - 2
    battle.redo()
    assert battle.state.fighters[0].marks["first"] == 1
    for key in list(rules.buffs)[:1]:
        assert rule(battle, "gm buff", target=0, what=key, amount=1).state.fighters[0].buffs == {key: 1}
        has(rules.buffs[key], "label limit")
    for key in list(rules.meters(0))[:1]:
        assert rule(battle, "gm meter", target=0, what=key, amount=1).state.fighters[0].meters[key] == 1
    for key in list(rules.conditions)[:1]:
        assert key in rule(battle, "gm condition", target=foe, what=key, amount=1).state.fighters[foe].conditions
        has(rules.conditions[key], "label help tone timed lasting turns")
    for switch in campaign.system.switches:
        assert rule(battle, "gm switch", what=switch.key, stance=switch.label, amount=1).state.switches[switch.key]
    assert rule(battle, "gm remove", target=1).state.fighters[1].place == "gone"
    assert rule(battle, "gm arrive", target=1, amount=0).state.fighters[1].place == "bench"
    assert refused(lambda: rule(battle, "gm hp", target=99))
    assert rule(battle, "gm end", amount=1).state.outcome == (1, "ruling")
    battle.undo()
    caught = rule(battle, "gm capture", target=foe, amount=0).state
    assert (caught.outcome, caught.fighters[foe].marks["captor"]) == ((0, "capture"), 0)
    return battle


def use_campaign(folder, system):
    path = folder / f"{system.id}.dicebeast"
    with Campaign.create(path, system, options=system.options("table"), library="starter") as campaign:
        assert (campaign.path, campaign.name, campaign.system.id) == (path, system.id, system.id)
        encounter = use_records(campaign)
        paused, won = use_battle(campaign), use_rulings(campaign, encounter)
        battles = campaign.battles
        summaries = {summary.id: summary for summary in battles.summaries()}
        assert (summaries[won.id].name, summaries[won.id].round, summaries[won.id].winner) == ("Mine", 1, 0)
        assert summaries[paused.id].winner is None and isinstance(summaries[paused.id].played, datetime)
        assert battles.victors() == {won.id: won.view.sides[0]}
        for another in (battles.rematch(won), battles.begin(won.setup, won.controls)):
            assert another.state == won.shelf.step(0).state
            battles.delete(another.id)
            assert refused(battles.open, another.id)
        with Campaign.open(path, read_only=True) as reader:
            assert reader.battles.open(paused.id).state == paused.state
            assert refused(reader.apply, Edit("Add", [encounter]))
        assert refused(Campaign.open, path) and refused(Campaign.create, path, system)
        campaign.save_copy(folder / f"copy of {path.name}")
        steps = paused.shelf.steps(0, paused.length)
    copy = Campaign.open(folder / f"copy of {path.name}")
    again = copy.battles.open(paused.id)
    assert (again.shelf.steps(0, again.length), again.controls, again.view) == (steps, paused.controls, paused.view)
    assert (copy.picture(copy.named(Creature, "Pip").picture), copy.note("mine")) == (GIF, "kept")
    copy.close()


def command(*words, status=0):
    line = [sys.executable, "-m", "dicebeast_desktop", *map(str, words)]
    run = subprocess.run(line, capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"})
    assert run.returncode == status, run.stderr
    return (run.stderr if status else run.stdout).strip()


def use_commands(folder):
    path, table, paste = folder / "Kanto.dicebeast", folder / "out.csv", folder / "teams.txt"
    assert command("--version") == f"Dicebeast {dicebeast.__version__}"
    flags = "--rules", "same", "--preset", "as-written", "--library", "gen4", "--set", "starting_points=6"
    assert command("new", path, *flags).startswith(f"Made “{path}” for ")
    assert "\n" not in command("new", path, status=2)
    assert command("import", path, HERE / "same.dicebeast-team").startswith("Imported 1 trainer")
    assert command("export", path, "species", table) == ""
    with table.open(encoding="utf-8-sig", newline="") as rows:
        bulbasaur = next(row for row in csv.DictReader(rows) if row["name"] == "Bulbasaur")
    assert [bulbasaur[stat] for stat in ("hp", "attack", "defense", "speed")] == ["45", "49", "49", "45"]
    assert ",".join(bulbasaur).startswith("name,type1,type2,hp,attack,defense,sp_attack,sp_defense,speed,number,")
    assert {"learnset", "evolutions", "stage", "body", "family"} <= set(bulbasaur)
    command("export", path, "moves", table)
    assert table.read_text(encoding="utf-8-sig").startswith("name,type,category,power,accuracy,pp,priority,strikes,")
    assert command("import", path, table).startswith("Imported nothing")
    command("export", path, "teams", paste)
    assert "- Razor Leaf" in paste.read_text(encoding="utf-8")

    # With no accuracy penalty, a d20 of 9 or more hits.
    duel = path, "fresh Bulbasaur", "fresh Charmander"
    (odds,) = json.loads(command("odds", *duel, "--move", "Pound", "--json"))["moves"]
    assert (odds["move"], odds["hit"], sum(map(Fraction, odds["hp_lost"].values()))) == ("Pound", "3/5", 1)
    # At best it deals −4 − 4 + 6 = −2 against a soak of 1 − 4.
    assert command("odds", *duel, "--move", "Pound").startswith("Pound: hits 60%; takes 1 HP when it wounds; ")
    result = json.loads(command("simulate", *duel, "--battles", 5, "--seed", "x", "--jobs", 1, "--json"))
    assert result["battles"] == sum(result[key] for key in ("home_wins", "away_wins", "draws", "unfinished")) == 5
    assert {"mean_rounds", "median_rounds", "verdict"} <= set(result)
    assert "\n" not in command("odds", path, "Nobody", "Bulbasaur", status=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["DICEBEAST_DATA"] = str(Path(temporary) / "data")
        assert all(getattr(dicebeast, name) for name in dicebeast.__all__) and refused(load_system, "nothing")
        for system_id in SYSTEMS:
            use_system(load_system(system_id))
            use_campaign(Path(temporary), load_system(system_id))
        use_commands(Path(temporary))
