import pytest

from dicebeast.videogame.sheets import VideoMove


@pytest.mark.parametrize(
    ("name", "fields", "animation"),
    [
        ("Volt Tackle", {"power": 120, "flags": ("contact",)}, ("charge", 3)),
        ("Thunder Wave", {"category": "status"}, ("rings", 1)),
        ("Thunder", {"category": "special", "power": 110}, ("strike from above", 3)),
        ("Ice Beam", {"category": "special", "power": 90}, ("beam", 2)),
        ("Big Munch", {"power": 60, "flags": ("contact", "bite")}, ("bite", 2)),
        ("Homemade Claw", {"power": 40}, ("slash", 1)),
        ("Earthquake", {"power": 100, "aim": "everyone else"}, ("quake", 3)),
        ("Brine Surge", {"category": "special", "power": 60, "animation": "wave"}, ("wave", 2)),
        ("Protect", {"category": "status", "aim": "the user"}, ("shield", 1)),
    ],
)
def test_a_move_looks_as_its_sheet_suggests_unless_the_gm_picks(name, fields, animation):
    assert VideoMove(id="move", name=name, type="Ice", **fields).shown_as() == (*animation, "Ice")
