import pytest
from pydantic import ValidationError

from dicebeast.content.validation import plain_reason
from dicebeast.systems import load_system


@pytest.mark.parametrize(
    ("rules", "kind", "field", "value", "reason"),
    [
        ("same", "species", "name", " ", "It cannot be left empty."),
        ("same", "species", "name", "x" * 121, "It can have at most 120 characters."),
        ("same", "species", "types", ("Fire", "Ice", "Bug"), "It can have at most 2 entries."),
        ("same", "species", "hp", 0, "It must be at least 1."),
        ("same", "species", "hp", 256, "It can be at most 255."),
        ("same", "species", "hp", "lots", "It must be a whole number."),
        ("same", "species", "hp", (), "It does not fit these rules."),
        ("same", "item", "revives", "maybe", "It must be on or off."),
        ("same", "move", "category", "odd", "It must be 'physical', 'special' or 'status'."),
        ("fakemon", "species", "types", ("Normal",), "Normal is a kind of move, never a creature's type."),
    ],
)
def test_a_refused_value_is_explained_in_one_sentence(rules, kind, field, value, reason):
    with pytest.raises(ValidationError) as refused:
        load_system(rules).models[kind](name="Test").changed(**{field: value})
    assert plain_reason("It", refused.value.errors()[0]) == reason
