"""Pictures as sprite sets, wikis and fan games name them."""

import zipfile

import pytest

from dicebeast import limits
from dicebeast.content.records import Species
from dicebeast.errors import DicebeastError
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.picture_matching import picture_matches

NUMBERS = {
    "Bulbasaur": 1, "Venusaur": 3, "Venusaur-Mega": 3, "Rattata-Alola": 19, "Rattata": 19, "Pikachu": 25,
    "Nidoran-F": 29, "Nidoran-M": 32, "Mr. Mime": 122, "Unown": 201, "Porygon": 137, "Porygon2": 233, "Rotom": 479,
    "Rotom-Wash": 479, "Rotom-Fan": 479, "Giratina": 487, "Flabébé": 669, "Meowstic": 678, "Meowstic-F": 678,
    "Mosslet": 0,
}  # fmt: skip
SPECIES = [Species(id=name, name=name, number=number) for name, number in NUMBERS.items()]


def best(*files):
    return {species: matches[0] for species, matches in picture_matches(SPECIES, files).items()}


@pytest.mark.parametrize(
    "species, stems",
    {
        "Bulbasaur": "1|#0001|001MS|icon001|250px-0001Bulbasaur|Spr_4d_001|Bulbasaur (1)|bulbasaur/front|Bulbasaur_001",
        "Venusaur-Mega": "003Venusaur-Mega|003MMS|venusaurmega|Mega Venusaur|VENUSAUR_1|003_1|003_f2",
        "Rattata-Alola": "019AMS|019-a|Alolan Rattata|19-alola",
        "Rattata": "019|RATTATA_female|019f|pm0019_00",
        "Nidoran-F": "029Nidoran|NIDORANfE|nidoranf|Nidoran♀|029|Nidoran 029",
        "Nidoran-M": "032Nidoran|NIDORANmA|nidoran-m",
        "Mr. Mime": "MRMIME|122Mr._Mime|mr-mime",
        "Porygon2": "porygon2|233 Porygon2",
        "Rotom-Wash": "479-wash|479Rotom-Wash|rotom_wash_front",
        "Giratina": "giratina-altered|487Giratina-Altered|487-altered",
        "Flabébé": "FLABEBE|Flabe\u0301be\u0301",
        "Meowstic-F": "meowstic-female|MEOWSTIC_1",
        "Mosslet": "001 Mosslet|Shadow Isles/mosslet",
    }.items(),
)
def test_the_common_schemes(species, stems):
    for stem in stems.split("|"):
        assert {name: match.doubt for name, match in best(f"{stem}.png").items()} == {species: ""}, stem


@pytest.mark.parametrize(
    "winner, others",
    [
        ("unown", "unown-m|unown-a|201-b"),
        ("201", "unown-m|201-m|201-f"),
        ("PIKACHU", "PIKACHU_1|PIKACHU_female|025"),
        ("025", "025b|025s|025sb|025_1|025f|icon025"),
        ("Front/PIKACHU", "Back/PIKACHU|Front shiny/PIKACHU|Icons/PIKACHU|Eggs/PIKACHU|FrontShiny/025"),
        ("sprites/gen5/25", "back/25|shiny/25|sprites/gen5-back/pikachu|female/25"),
        ("pikachu/normal", "pikachu/back|pikachu/icon|pikachu/shiny"),
    ],
)
def test_the_plain_front_picture_wins(winner, others):
    (match,) = best(*(f"{stem}.png" for stem in [*others.split("|"), winner])).values()
    assert match.file == f"{winner}.png"


@pytest.mark.parametrize(
    "stem, doubt",
    [
        ("PIKACHU_1", "May be another form"),
        ("back/25", "From behind"),
        ("shiny-pikachu", "Shiny"),
        ("025 Sparkmouse", "Only the number fits"),
    ],
)
def test_a_last_resort_says_why_it_needs_a_look(stem, doubt):
    assert best(f"{stem}.png")["Pikachu"].doubt == doubt


def test_other_pictures_match_nothing():
    assert best("holiday.png", "9999.png", "000.png", "IMG_0025.jpg", "Footprints/PIKACHU.png", "front.png") == {}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def test_a_zip_and_a_folder_give_the_same_pictures(tmp_path):
    files = {"art/Front/Flabébé.PNG": b"one", "__MACOSX/art/._a.png": b"twin", "art/credits.txt": b"me"}
    archive = zipped(tmp_path / "art.zip", files)
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tmp_path / "unpacked")
    for source in (PictureFiles(archive), PictureFiles(tmp_path / "unpacked")):
        assert {name: source.read(name) for name in source.names} == {"art/Front/Flabébé.PNG": b"one"}
        source.close()


@pytest.mark.parametrize(
    "limit, cause", [("PICTURE_FILES", "files"), ("UNPACKED_BYTES", "limit"), ("PICTURE_BYTES", "too large")]
)
def test_a_zip_past_a_limit_is_refused(tmp_path, monkeypatch, limit, cause):
    archive = zipped(tmp_path / "art.zip", {"a.png": bytes(9_000), "b.png": b""})
    monkeypatch.setattr(limits, limit, 1 if limit == "PICTURE_FILES" else 1_000)
    with pytest.raises(DicebeastError, match=cause):
        PictureFiles(archive).read("a.png")
