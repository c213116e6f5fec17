"""Restyling a drawn portrait, and flipping a picture, with the mouse."""

import pytest
from PySide6.QtGui import QImage

from dicebeast.content.records import Species, Trainer
from dicebeast_desktop.pages.editors import PictureBox
from dicebeast_desktop.pages.editors.picture_box import set_picture
from dicebeast_desktop.scene.portraits import look_for
from helpers.window.clicks import click, find_button, top_dialog


@pytest.fixture
def box(make_controller, qtbot):
    box = PictureBox(make_controller())
    qtbot.addWidget(box)
    box.show()
    return box


def restyled(box, record, *clicks):
    box.show_record(record)
    click(box, "Restyle…")
    dialog = top_dialog(box)
    for text in clicks:
        click(dialog, text)
    return box.controller.campaign.get(type(record), record.id)


def test_a_species_is_restyled_as_one_edit(box):
    campaign = box.controller.campaign
    before = campaign.named(Species, "Mosslet")
    assert restyled(box, before, "Seal", "Cancel") == before
    after = restyled(box, before, "Bat", "Colour: purple", "Trim: white", "Horn", "Another", "Keep")
    assert (after.body, after.colour, after.trim, after.features) == ("bat", "Purple", "White", ("horn",))
    assert look_for(campaign, after).seed != look_for(campaign, before).seed
    campaign.undo()
    assert campaign.get(Species, before.id) == before


def test_a_trainer_is_restyled_and_back_returns_to_the_first_face(box):
    before = box.controller.campaign.all(Trainer)[0]
    after = restyled(box, before, "Mage", "Hair: pink", "Another", "Another", "Back", "Back", "Keep")
    assert after == before.changed(body="mage", trim="Pink")


def test_a_picture_can_be_flipped_and_not_restyled(box, tmp_path):
    campaign = box.controller.campaign
    QImage(2, 2, QImage.Format.Format_RGB32).save(str(tmp_path / "a.png"))
    set_picture(box.controller, box, campaign.named(Species, "Mosslet"), tmp_path / "a.png")
    box.show_record(campaign.named(Species, "Mosslet"))
    click(box, "Flip in battle")
    assert look_for(campaign, campaign.named(Species, "Mosslet")).flip_picture
    assert not find_button(box, "Restyle…")
