from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.records import Creature, Evolution, Learned, Species, Trainer
from dicebeast.content.references import pictures, references, remapped, users
from dicebeast.content.teams import inherited_moves

CUB = Species(
    id="cub",
    name="Cub",
    picture="p1",
    learnset=(Learned(move="nip"), Learned(move="roar", level=9), Learned(move="nip", level=20)),
    evolutions=(Evolution(species="bear"),),
)
TEDDY = Creature(id="teddy", name="Teddy", species="cub", moves=("nip",))
ADA = Trainer(id="ada", name="Ada", bag={"potion": 2}, party=("teddy",))
FIGHT = Encounter(name="Fight", home=Lineup(teams=(Team(trainer="ada"), Team(recruits=(Recruit(species="cub"),)))))


def test_references_are_found_in_nested_sheets_and_dict_keys():
    assert references(CUB) == [("move", "nip"), ("move", "roar"), ("species", "bear")]
    assert references(ADA) == [("item", "potion"), ("creature", "teddy")]
    assert references(FIGHT) == [("trainer", "ada"), ("species", "cub")]
    assert (pictures(CUB), pictures(TEDDY)) == (["p1"], [])


def test_users_leave_out_what_goes_with_the_record():
    content = Content([CUB, TEDDY, ADA, FIGHT])
    assert users(content, [CUB]) == [TEDDY, FIGHT]
    assert users(content, [CUB, TEDDY]) == [ADA, FIGHT]


def test_remapping_changes_only_that_kind():
    assert remapped(ADA, {("item", "potion"): "tonic", ("move", "teddy"): "x"}) == ADA.changed(bag={"tonic": 2})


def test_a_dropped_reference_takes_what_needs_it():
    assert remapped(CUB, {("move", "nip"): None}).learnset == (Learned(move="roar", level=9),)
    assert remapped(FIGHT, {("trainer", "ada"): None}).home.teams[0].trainer == ""
    assert remapped(TEDDY, {("species", "cub"): None}) is None


def test_a_creature_keeps_the_moves_of_all_its_earlier_forms():
    egg = Species(id="egg", name="Egg", learnset=[{"move": "roll"}], evolutions=[{"species": "grub"}])
    grub = Species(id="grub", name="Grub", learnset=[{"move": "chew"}], evolutions=[{"species": "moth"}])
    moth = Species(id="moth", name="Moth", learnset=[{"move": "flap"}], evolutions=[{"species": "egg"}])
    assert inherited_moves(Content([egg, grub, moth]), "moth") == {"roll", "chew"}
