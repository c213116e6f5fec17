"""A program written against release 0.2.0: what it added to the API and commands. It must keep running, unchanged."""

import csv
import json
import os
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from dicebeast import (
    Action,
    Campaign,
    Creature,
    Decision,
    DicebeastError,
    Edit,
    Encounter,
    Event,
    LateArrival,
    Lineup,
    LiveBattle,
    LiveStatus,
    Recruit,
    RollRequest,
    Seat,
    Species,
    Team,
    load_system,
    odds,
    rulings,
    simulate,
)

HERE = Path(__file__).resolve().parent
SYSTEMS = ("same", "energy", "fakemon", "abs12", "coin", "custom")
DICEBEAST = [sys.executable, "-m", "dicebeast_desktop"]
# The first headings of each table that this release began to export.
HEADINGS = {
    "abilities": "name,notes,rules,tags,reminder",
    "items": "name,price,heals,cures,revives,ball_power,throw_bonus,thief,notes,rules,tags,reminder",
    "conditions": "name,immune_types,icon,carrier,duration,duration_roll,counted_in,group,replaces,again,layers,",
}


def has(thing, names):
    for name in names.split():
        getattr(thing, name)


def refused(call, *args):
    try:
        call(*args)
    except DicebeastError as error:
        return bool(str(error))
    return False


def side(species, player):
    return Lineup(teams=[Team(recruits=[Recruit(species=species)], player=player)])


def use_view(live, seat, since):
    view = live.view(seat, since=since)
    has(view, "board updates mark pending changeable awaited paused awaited_teams")
    for update in view.updates:
        has(update, "number board jump another_battle events log dice verdicts announcement")
        assert all(line.kind and line.text for line in update.log)
        for event in update.events:
            assert isinstance(event, Event)
            if event.verdict:
                has(event.verdict, "succeeded target_number at_most public")
    return view.mark


def play_a_round(campaign):
    live = LiveBattle(campaign.battles.start(campaign.get(Encounter, "first-battle"), "program"), campaign)
    has(live, "battle reveal rewind handed_over paused roll_owed gm_call")
    me = next(iter(live.seats))
    assert (me.role, me.team, Seat.GM.role, Seat.AUDIENCE.role) == ("player", 0, "gm", "audience")
    assert me.acts_for(0) and not me.acts_for(1) and not live.pending(Seat.AUDIENCE)
    access, marks = live.access(me), dict.fromkeys((me, Seat.GM, Seat.AUDIENCE))
    while live.battle.state.round < 2 and live.status is not LiveStatus.OVER:
        for decision in access.pending()[:1]:
            assert isinstance(decision, Decision)
            has(decision, "id turn question sealed chosen menu stances")
            option = decision.options[0]
            assert isinstance(option.action, Action) and option.name and isinstance(option.target, str)
            answer = decision.choose(option.action)
            assert access.submit(answer) and not access.submit(answer)
        live.play_on()
        marks = {seat: use_view(live, seat, mark) for seat, mark in marks.items()}
    assert live.battle.store.step(live.battle.cursor) == live.battle.step


def use_the_gms_controls(campaign):
    duel = Encounter(name="Duel", home=side("bulbasaur", "person"), away=side("charmander", "person"))
    live = LiveBattle(campaign.battles.start(duel, "controls"), campaign)
    me, you = live.seats
    (decision,) = live.pending(me)
    tackle = next(option.action for option in decision.options if option.name == "Tackle")
    live.submit(me, decision.choose(tackle))
    (sealed,) = live.changeable(me)
    assert (sealed.sealed, sealed.chosen) == (True, tackle) and live.submit(me, sealed.withdraw())

    live.set_real_dice(me.team, True)
    live.submit(me, live.pending(me)[0].choose(tackle))
    live.submit(you, (theirs := live.pending(you)[0]).choose(theirs.options[0].action))
    live.play_on()
    (roll,) = live.pending(me)
    assert isinstance(roll, RollRequest) and live.status is LiveStatus.ROLLING and live.roll_owed == roll.dice
    assert (roll.roller, roll.dice.dice, roll.dice.sides) == ("Bulbasaur", 1, 20) and roll.so_far
    assert live.submit(me, roll.rolled(1)) and live.rewind.dice[0].faces == (1,)
    live.set_real_dice(me.team, False)
    live.rewind.correct(0, 0, 2)
    assert live.rewind.dice[0].faces == (2,)
    live.rewind.reroll()
    has(live.rewind.back(), "name go")
    live.rewind.go_to(0)
    assert live.battle.cursor == 0 and live.rewind.forward()
    live.rewind.redo()
    live.rewind.undo()
    live.pause()
    assert live.paused and not live.advance()
    live.resume()
    live.hand_over()

    live.reveal.wait_for_cue(True)
    live.submit(Seat.GM, rulings.SetHp(target=1, hp=1))
    assert live.reveal.waiting == 1 and live.view(Seat.GM).board.cards[1].hp == 1
    live.reveal.reveal()
    live.reveal.catch_up()
    live.reveal.hold(True)
    assert live.view(Seat.AUDIENCE).board is None
    live.set_controls(players=("person", "careful"))
    assert list(live.seats) == [me]
    return live


def use_rulings(live, campaign):
    assert refused(live.submit, next(iter(live.seats)), rulings.SetHp(target=1, hp=0))
    live.bring_in(LateArrival(who=campaign.get(Species, "squirtle"), side=1, strength=None, onto_field=False))
    buff = next(iter(live.battle.rules.buffs))
    for ruling in (
        rulings.SetBuff(target=0, key=buff, steps=1),
        rulings.SetCondition(target=0, key="burn", turns=1),
        rulings.SetAreaCondition(area=-1, key="rain", value=3),
        rulings.Equip(target=0, kind="species", record="ivysaur"),
        rulings.SetTag(target=0, text="Muddy", on=True),
        rulings.SetModifier(target=0, modifier=2),
        rulings.GoNext(target=0),
        rulings.SkipTurn(target=0, skip=True),
        rulings.Bench(target=1, replacement=2),
        rulings.Remove(target=1),
        rulings.Arrive(target=1, onto_field=False),
        rulings.GrantCapture(target=1, team=0),
        rulings.EndFight(winner=0),
    ):
        assert isinstance(ruling, rulings.Ruling) and live.submit(Seat.GM, ruling)
    state = live.battle.state
    first = state.fighters[0]
    assert (first.buffs, first.tags, list(first.conditions)) == ({buff: 1}, ("Muddy",), ["burn"])
    assert [fighter.place for fighter in state.fighters] == ["active", "caught", "active"]
    assert state.outcome == (0, "ruling") and live.status is LiveStatus.OVER
    assert rulings.SetMeter(target=0, key="energy", value=1) and rulings.SetSwitch(key="water", on=True, label="Water")


def use_the_lab(campaign):
    # With no accuracy penalty, a d20 of 9 or more hits.
    pound = odds(campaign, "fresh Bulbasaur", "fresh Charmander", move="Pound")["Pound"]
    has(pound, "target hp_gained knockout knockout_in_three capture spent effectiveness samples")
    has(pound, "damage_range mean_damage")
    assert (pound.hit, sum(pound.hp_lost.values())) == (Fraction(12, 20), 1)
    assert refused(odds, campaign, "Nobody", "Charmander")

    zip_ = Species(name="Zip", types=["Electric"], learnset=[{"move": "tackle", "level": 1}])
    campaign.apply(Edit("Add", put=[zip_, Creature(name="Sparky", species=zip_.id)]))
    assert campaign.named(Creature, "Sparky").moves == ("tackle",)
    result = simulate(campaign, "Sparky", "Charmander", battles=5, seed="x", jobs=1)
    rates = result.home_wins, result.away_wins, result.draws, result.unfinished
    assert result.battles == sum(rate.times for rate in rates) == sum(result.lengths.values()) == 5 and result.verdict
    has(result.home_wins, "out_of share interval")
    assert simulate(campaign, campaign.get(Encounter, "first-battle"), battles=1).battles == 1


def command(*words):
    environment = os.environ | {"PYTHONUTF8": "1"}
    run = subprocess.run([*DICEBEAST, *map(str, words)], capture_output=True, encoding="utf-8", env=environment)
    assert run.returncode == 0, run.stderr
    return run.stdout.strip()


def use_commands(folder):
    path, table, rules = folder / "Own.dicebeast", folder / "out.csv", folder / "own.dicebeast-rules"
    formulas = "--set", "attack_roll=d20", "--set", "to_hit=11", "--set", "damage=3"
    command("new", path, "--rules", "custom", "--preset", "adventure", *formulas)
    for kind, headings in HEADINGS.items():
        command("export", path, kind, table, "--no-notes")
        with table.open(encoding="utf-8-sig", newline="") as rows:
            assert ",".join(next(csv.reader(rows))).startswith(headings)
    table.write_text("Lucky Pebble\n", "utf-8")
    assert command("import", path, table, "--columns", "name", "--as", "items").startswith("Imported 1 item")
    command("export", path, "rules", rules)
    assert json.loads(rules.read_bytes())["records"]["options"][0]["damage"] == "3"
    command("import", path, HERE / "custom.dicebeast-team")
    team = folder / "hazel.dicebeast-team"
    command("export", path, "team-file", team, "--trainer", "Hazel of Changes", "--notes")
    assert json.loads(team.read_bytes())["format"] == "dicebeast-team"
    use_the_host(folder / "same.dicebeast")


def use_the_host(path):
    line = [*DICEBEAST, "host", path, "--encounter", "Duel", "--address", "127.0.0.1", "--port", "0", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as host:
        try:
            links = json.loads(host.stdout.readline())
            for link in (*links["seats"].values(), links["watch"]):
                assert link.startswith("http://127.0.0.1:")
                with build_opener(ProxyHandler({})).open(link, timeout=60) as page:
                    assert page.headers.get_content_type() == "text/html"
        finally:
            host.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["DICEBEAST_DATA"] = str(Path(temporary) / "data")
        for system in map(load_system, SYSTEMS):
            library = "gen4" if system.id == "same" else "starter"
            with Campaign.create(Path(temporary) / f"{system.id}.dicebeast", system, library=library) as campaign:
                play_a_round(campaign)
                if system.id == "same":
                    use_rulings(use_the_gms_controls(campaign), campaign)
                    use_the_lab(campaign)
                    campaign.apply(Edit("Add", [campaign.get(Encounter, "first-battle").changed(name="Duel")]))
        use_commands(Path(temporary))
