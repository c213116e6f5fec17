"""What a player may change in their own team, and the GM's approvals."""

import pytest

from dicebeast.between_battles.approvals import MOST_WAITING, Approvals
from dicebeast.between_battles.player_team import player_sheet, player_team
from dicebeast.between_battles.team_changes import TeamChange
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named, new_id
from dicebeast.content.records import Creature, Item, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.system_list import SYSTEMS
from dicebeast.systems import load_system
from helpers.battles.starters import starter_content

MOSSLET, PUDDLEFIN, ZAPWREN = "wren-mosslet", "wren-puddlefin", "wren-zapwren"


@pytest.fixture
def campaign(tmp_path):
    with Campaign.create(tmp_path / "team.dicebeast", load_system("same")) as made:
        yield made


@pytest.fixture
def approvals(campaign):
    return Approvals(campaign)


def ask(approvals, *change, let_through=False):
    approvals.ask("wren", new_id(), TeamChange(*change), let_through)


def wren(content):
    return content.get(Trainer, "wren")


def test_a_purchase_waits_for_the_gm_and_is_one_edit(campaign, approvals):
    for _repeat in range(2):
        approvals.ask("wren", "first", TeamChange("buy", "", "ball", 3))
    (request,) = approvals.waiting
    assert request.label == "Buy Ball ×3 for $600"
    assert (wren(campaign).money, wren(approvals.as_asked("wren")).money) == (1500, 900)
    for _repeat in range(2):
        approvals.approve(request)
    assert (wren(campaign).money, wren(campaign).bag["ball"]) == (900, 8)
    campaign.undo()
    assert (wren(campaign).money, campaign.undo_label) == (1500, None)


def test_waiting_changes_count_against_the_next(campaign, approvals):
    ask(approvals, "take back", MOSSLET, "Atk")
    ask(approvals, "spend", MOSSLET, "Spd")
    with pytest.raises(DicebeastError, match="1 point more"):
        ask(approvals, "spend", MOSSLET, "Def")
    first, second = approvals.waiting
    approvals.decline(first)
    approvals.approve(second)
    assert "1 point more" in approvals.requests_of("wren")[1].reason and campaign.undo_label is None


def test_changes_let_through_are_made_at_once_but_a_machine_move_waits(campaign, approvals):
    for change in (("lead", ZAPWREN), ("later", MOSSLET), ("box", PUDDLEFIN), ("learn", MOSSLET, "clodtoss")):
        ask(approvals, *change, let_through=True)
    assert (wren(campaign).party, wren(campaign).box) == ((ZAPWREN, MOSSLET), (PUDDLEFIN,))
    assert [request.label for request in approvals.waiting] == ["Teach Mosslet Clod Toss (Machine move)"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (("lead", "tamsin-cinderkit"), "not yours"),
        (("spend", "tamsin-cinderkit", "Atk"), "not yours"),
        (("learn", MOSSLET, "noonbloom"), "cannot learn"),
        (("take back", MOSSLET, "Def"), "no further"),
        (("earlier", MOSSLET), "there already"),
        (("buy", "", "ball", 8), "not enough money"),
        (("buy", "", "ball", -1), "at least one"),
        (("sell", "", "ball", 6), "does not hold"),
    ],
)
def test_a_player_is_refused(approvals, change, why):
    with pytest.raises(DicebeastError, match=why):
        ask(approvals, *change)
    assert not approvals.waiting


def test_an_item_with_no_price_is_not_in_the_shop(campaign, approvals):
    campaign.apply(Edit("Hide", [campaign.get(Item, "grandball").changed(price=0)]))
    assert "grandball" not in [item.id for item in player_team(campaign.system, campaign, wren(campaign)).items]
    with pytest.raises(DicebeastError, match="does not deal"):
        ask(approvals, "buy", "", "grandball")


def test_the_queue_is_bounded(approvals):
    for turn in range(MOST_WAITING):
        ask(approvals, "lead", (PUDDLEFIN, MOSSLET)[turn % 2])
    with pytest.raises(DicebeastError, match="yet to answer"):
        ask(approvals, "lead", ZAPWREN)


@pytest.mark.parametrize("system_id", list(SYSTEMS))
def test_no_note_of_the_gms_is_in_a_players_team(system_id):
    system, content = load_system(system_id), starter_content(system_id)
    content = content.with_records(each.changed(notes="PLANTED") for each in content if isinstance(each, Named))
    trainer = content.all(Trainer)[0]
    team = player_team(system, content, trainer)
    sheet = player_sheet(system, content, trainer, content.get(Creature, trainer.party[0]))
    assert len(team.party) == len(trainer.party) and "PLANTED" not in repr((team, sheet))
