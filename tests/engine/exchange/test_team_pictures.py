"""A player's pictures of species that the GM also has."""

import pytest

from dicebeast.campaign.pictures import picture_id
from dicebeast.content.collection import Content
from dicebeast.content.library import load_library
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.exchange.team_file import preview_team_file, read_team_file, write_team_file
from dicebeast.systems import load_system

SAME = load_system("same")
STARTER = load_library(SAME, "starter")
TRAINER = STARTER.all(Trainer)[0].changed(role="player")
SPECIES = STARTER.get(Species, STARTER.get(Creature, TRAINER.party[0]).species)
ART = b"GIF89a\x01\x00\x01\x00"


def sent(players, gms, trainer=TRAINER, clash="skip"):
    theirs = Content([*STARTER, trainer, SPECIES.changed(**players)])
    team = read_team_file(SAME, write_team_file(SAME, theirs, trainer, lambda _: ART))
    preview = preview_team_file(SAME, Content([*STARTER, TRAINER, SPECIES.changed(**gms)]), team, clash)
    said = [warning for warning in preview.warnings if "own version" in warning]
    return [record for record in preview.ready if record.kind == "species"], preview.pictures, said


@pytest.mark.parametrize("trainer", [TRAINER, TRAINER.changed(id="new", name="Newcomer")])
def test_the_picture_reaches_the_gm_even_if_the_team_is_unchanged(trainer):
    art = {"picture": picture_id(ART), "flip_picture": True}
    assert sent(art, {}, trainer) == ([SPECIES.changed(**art)], {picture_id(ART): ART}, [])


def test_only_the_picture_is_taken_and_the_rest_is_named():
    species, _, (said,) = sent({"picture": picture_id(ART), "attack": 200}, {"attack": 50})
    assert species == [SPECIES.changed(picture=picture_id(ART), attack=50)]
    assert "it differs in Attack (200, not 50)." in said


def test_the_gms_own_picture_stays():
    species, pictures, (said,) = sent({"picture": picture_id(ART)}, {"picture": "mine"})
    assert (species, pictures) == ([], {}) and "only the picture differs" in said


def test_a_species_sent_with_no_picture_is_no_other_version():
    assert sent({}, {"picture": "mine"}, TRAINER.changed(id="new", name="Newcomer"), "replace") == ([], {}, [])
