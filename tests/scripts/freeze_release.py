"""The fuller files that are frozen once a format is released: libraries, pictures, captures and paused rounds."""

import random

from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from dicebeast import Battle, Campaign, Creature, Edit, Encounter, Lineup, Recruit, Species, Team, Trainer, load_system
from dicebeast.battle.build_setup import build_setup, with_creatures, with_team
from dicebeast.battle.state import AWAY, HOME, Action
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.encounter import FIRST_BATTLE
from dicebeast.exchange.team_file import write_team_file
from helpers.battles.starters import random_step

LIBRARIES = {
    "same": "gen4",
    "energy": "modern",
    "fakemon": "starter",
    "abs12": "starter",
    "coin": "starter",
    "custom": "gen4",
}
VIDEO = {"charging", "charging at", "out of reach", "recharging", "protected", "flinched", "asleep", "sealed order"}
# The marks and other situations in which some battle must stand paused.
PAUSED_IN = {
    "same": VIDEO | {"trainers"},
    "energy": VIDEO
    | {
        "reaction",
        "attacker",
        "declared",
        "declared at",
        "answered",
        "owes a turn",
        "stance",
        "dodging",
        "waiting for",
    },
    "fakemon": {"sealed order", "dosed", "revealed", "in turn", "together"},
    "abs12": {"initiative", "moment", "rescuing", "rescuers", "experience"},
    "coin": {"envenomed", "wound", "dead"},
}
VIDEO_MOVES = {
    "bulbasaur": ("solarbeam", "spore", "razorleaf"),
    "pidgeotto": ("fly", "hyperbeam", "protect"),
    "squirtle": ("headbutt", "surf", "protect"),
    "growlithe": ("bite", "dig", "hyperbeam"),
}


def freeze_fully(path, team_path, system_id):
    system = load_system(system_id)
    with Campaign.create(path, system, library=LIBRARIES[system_id]) as campaign:
        encounter = _encounter(campaign)
        trainer = _add_pictures_and_notes(campaign, campaign.get(Trainer, encounter.home.teams[0].trainer))
        team_path.write_bytes(write_team_file(system, campaign, trainer, campaign.picture))
        _pause_everywhere(campaign, encounter)
        ruled = _pause_after_rulings(campaign, encounter)
        _settle_a_capture(campaign, encounter)
        campaign.set_note("open battle", str(ruled.id))


def _drawn_face(colour, file_format):
    image = QImage(96, 96, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent if file_format == "PNG" else Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colour))
        for x, y, radius in ((24, 22, 14), (72, 22, 14), (48, 54, 36)):
            painter.drawEllipse(QPoint(x, y), radius, radius)
        painter.setBrush(Qt.GlobalColor.black)
        for x in (35, 61):
            painter.drawEllipse(QPoint(x, 48), 4, 6)
        painter.drawArc(34, 54, 28, 20, 200 * 16, 140 * 16)
    buffer = QBuffer()
    image.save(buffer, file_format)
    return bytes(buffer.data().data())


def _add_pictures_and_notes(campaign, trainer):
    lead = campaign.get(Creature, trainer.party[0])
    sheets = [
        trainer,
        lead.changed(name="Zoë <3"),
        campaign.get(Species, campaign.get(Creature, trainer.party[1]).species),
    ]
    faces = [_drawn_face("peru", "JPEG"), _drawn_face("seagreen", "PNG"), _drawn_face("orchid", "PNG")]
    put = [
        sheet.changed(picture=picture_id(face), notes=f"A secret about {sheet.name}.\n“Ask the 竜.”")
        for sheet, face in zip(sheets, faces, strict=True)
    ]
    campaign.apply(Edit("Pictures", put, pictures={picture_id(face): face for face in faces}))
    return put[0]


def _encounter(campaign):
    system, encounter = campaign.system, campaign.get(Encounter, FIRST_BATTLE)
    if system.id == "coin":
        adders = Team(recruits=[Recruit(species="marsh-adder"), Recruit(species="ogre")])
        return encounter.changed(away=Lineup(teams=[adders]))
    if LIBRARIES[system.id] == "starter":
        return encounter
    made = [
        system.make_creature(campaign, campaign.get(Species, species)).changed(moves=moves)
        for species, moves in VIDEO_MOVES.items()
    ]
    ids = [creature.id for creature in made]
    trainers = [
        system.models["trainer"](name=name, party=party, bag={"potion": 1}, money=120)
        for name, party in (("Hazel", ids[:2]), ("Rowan", ids[2:]))
    ]
    home, away = (Lineup(teams=[Team(trainer=trainer.id)], active=2) for trainer in trainers)
    switches = {switch.key: True for switch in system.switches}
    doubles = Encounter(name="Doubles", home=home, away=away, backdrop="arena", switches=switches)
    campaign.apply(Edit("Doubles", [*made, *trainers, doubles]))
    return doubles


def _situations(battle):
    state, turn = battle.state, battle.turn
    found = {state.phase, *state.marks}
    for fighter in state.fighters:
        found |= {"wound" if "wound" in mark else mark for mark in fighter.marks}
        found |= {"asleep"} if "sleep" in fighter.conditions else set()
    if turn and turn.reacting:
        found.add("reaction")
    elif turn and state.orders:
        found.add("sealed order")
    return found


def _pause_everywhere(campaign, encounter):
    """Searches random play for a few short battles that between them stop in every situation wanted."""
    setup, stops = build_setup(campaign.system, campaign, encounter), []
    for seed in map(str, range(300)):
        battle, chance = Battle(campaign.system, setup), random.Random(seed)
        battle.set_controls(seed=seed)
        while battle.cursor < 30 and not random_step(battle, chance).state.outcome:
            stops.append((seed, battle.cursor, _situations(battle)))
    wanted = set(PAUSED_IN[campaign.system.id])
    while wanted:
        seed, steps, found = max(stops, key=lambda stop: (len(stop[2] & wanted), -stop[1]))
        assert found & wanted, f"No battle reaches {wanted}."
        name = ", ".join(sorted(found & wanted))[:50].strip(", ")
        battle, chance = campaign.battles.start(encounter.changed(name=name), seed), random.Random(seed)
        while battle.cursor < steps:
            random_step(battle, chance)
        assert _situations(battle) == found
        wanted -= found


def _pause_after_rulings(campaign, encounter):
    """Every mark that the GM can leave, a late arrival, secrets on both sides, and a step undone."""
    battle = campaign.battles.start(encounter.changed(name="Rulings"), "rulings")
    home, away = battle.controls.secrets
    secrets = home.changed(hp="bar", private_rolls=True), away.changed(hp="words", disguise="Shadow")
    battle.set_controls(secrets=secrets, disguises={1: "Stranger"})
    foes = [fighter.id for fighter in battle.state.fighters if fighter.side == AWAY]
    setup = with_team(battle.setup, campaign, AWAY, "")
    newcomer = campaign.system.make_creature(campaign, campaign.all(Species)[3])
    setup = with_creatures(setup, campaign, len(setup.teams) - 1, [newcomer])
    battle.take(Action("gm arrive", target=len(setup.entrants) - 1, amount=0), by_person=True, setup=setup)
    for ruling in (
        Action("gm capture", target=foes[-1], amount=0),
        Action("gm hp", target=foes[0], amount=battle.state.fighters[foes[0]].hp - 1),
        Action("gm modifier", target=0, amount=-2),
        Action("gm skip", target=foes[0], amount=1),
        Action("gm next", target=0),
        Action("gm tag", what="Muddy {target}", target=foes[0], amount=1),
    ):
        battle.take(ruling, by_person=True)
    assert {"modifier", "skip", "first", "captor"} <= _situations(battle)
    random_step(battle, random.Random(1))
    battle.go_to(battle.cursor - 1)
    return battle


def _settle_a_capture(campaign, encounter):
    wild = Lineup(teams=[Team(recruits=[Recruit(species=campaign.all(Species)[5].id)], player="greedy")])
    battle = campaign.battles.start(encounter.changed(name="A capture", away=wild), "capture")
    battle.take(Action("gm hp", target=0, amount=battle.state.fighters[0].hp - 1), by_person=True)
    battle.take(Action("gm capture", target=len(battle.state.fighters) - 1, amount=0), by_person=True)
    assert battle.state.outcome == (HOME, "capture")
    battle.set_controls(real_dice=(True, False))
    campaign.apply(Aftermath(campaign, battle).edit())
