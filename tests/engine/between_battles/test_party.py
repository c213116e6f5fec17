import shutil
from pathlib import Path

import pytest

from dicebeast.battle.build_setup import build_setup
from dicebeast.between_battles.lineups import joined, with_teams
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.collection import Content
from dicebeast.content.encounter import FIRST_BATTLE, Encounter, Lineup, Team
from dicebeast.content.party import has_own_players, party, players, with_role
from dicebeast.content.records import Trainer
from dicebeast.exchange.team_file import preview_team_file, read_team_file, write_team_file
from dicebeast.systems import SYSTEMS, load_system
from helpers.battles.starters import starter_content

SAME = load_system("same")


def names(trainers):
    return [trainer.name for trainer in trainers]


def trainer(name, **fields):
    return Trainer(id=name, name=name, party=("someone",), **fields)


def fight(home, away):
    ours, theirs = [Team(trainer=each) for each in home], [Team(trainer=each, player="careful") for each in away]
    return Encounter(name="Fight", home=Lineup(teams=ours), away=Lineup(teams=theirs))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_sample_is_the_party_only_until_there_is_a_player(system):
    content = starter_content(system)
    assert [each.id for each in party(content)] == [content.get(Encounter, FIRST_BATTLE).home.teams[0].trainer]
    assert not has_own_players(content)
    assert names(party(content.with_records([trainer("Ana", role="player")]))) == ["Ana"]


def test_in_an_older_campaign_the_encounters_tell_who_the_players_are():
    people = [trainer(name) for name in ("Ana", "Ben", "Rival", "Leader", "Shopkeeper")]
    fights = [fight(["Ana", "Ben"], ["Rival"]), fight(["Ana", "Ben", "Rival"], ["Leader"]), fight(["Ana"], ["Ben"])]
    assert names(players(starter_content("same").with_records([*people, *fights]))) == ["Ana", "Ben"]


def test_with_no_encounters_a_few_trainers_are_the_party_and_a_crowd_is_not():
    crowd = [trainer(f"No. {n}") for n in range(7)]
    assert players(Content(crowd[:4])) == crowd[:4]
    assert players(Content(crowd)) == []


def test_marking_one_trainer_keeps_those_who_were_taken_for_players():
    content = Content([trainer("Ana"), trainer("Ben", absent=True), trainer("Cat", role="gm")])
    content = content.with_records(with_role(content, content.get(Trainer, "Cat"), player=True))
    assert (names(players(content)), names(party(content))) == (["Ana", "Ben", "Cat"], ["Ana", "Cat"])


def test_a_released_campaign_has_a_party(tmp_path):
    released = Path(__file__).parents[2] / "frozen" / "format-1" / "same-gen4.dicebeast"
    with Campaign.open(Path(shutil.copy(released, tmp_path))) as campaign:
        assert "Hiker Bram" not in names(party(campaign))
        assert party(campaign)


def test_four_trainers_on_a_side_have_a_creature_each_on_the_field():
    content = starter_content("same")
    first = content.get(Encounter, FIRST_BATTLE)
    home = first.home
    for key in ("odell", "ione", "maud"):
        home = joined(content, home, content.get(Trainer, key), "person")
    assert build_setup(SAME, content, first.changed(home=home)).places == (4, 1)
    assert with_teams(home, home.teams[:2]).active == 2


def test_a_team_file_joins_the_party_and_never_changes_what_the_gm_has_said():
    home = starter_content("same")
    maud = home.get(Trainer, "maud")
    team = read_team_file(SAME, write_team_file(SAME, home, maud.changed(money=1, absent=True), lambda _: None))
    assert names(party(Content(preview_team_file(SAME, Content(), team).ready))) == [maud.name]
    said = maud.changed(role="gm", group="Kiln Gym")
    preview = preview_team_file(SAME, home.with_records([said]), team, team_clash="replace")
    assert said.changed(money=1) in preview.ready
