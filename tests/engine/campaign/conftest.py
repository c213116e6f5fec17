import random

import pytest

from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.records import Species


@pytest.fixture
def give_picture():
    """give_picture(campaign, "Mosslet") gives a species a picture of seeded noise, and returns its bytes."""

    def give(campaign, name, size=20_000, seed=""):
        data = random.Random(name + seed).randbytes(size)
        species = campaign.named(Species, name).changed(picture=picture_id(data))
        campaign.apply(Edit("Picture", [species], pictures={species.picture: data}))
        return data

    return give
