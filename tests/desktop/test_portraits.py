from collections import Counter
from typing import get_args

import pytest
from PySide6.QtGui import QBitmap, QColor, QImage, QRegion

from dicebeast import limits
from dicebeast.battle.view_model import Look, look_of, look_of_trainer
from dicebeast.content.records import Body, Feature, Species, Trainer
from dicebeast.errors import DicebeastError
from dicebeast_desktop.scene.portraits import is_animated, portrait, read_picture
from dicebeast_desktop.scene.rasterise import rasterise
from dicebeast_desktop.show.portraits import drawn_portrait, portrait_svg
from dicebeast_desktop.show.portraits import portrait as portrait_drawing
from dicebeast_desktop.widgets.picture_cache import PictureCache

pytestmark = pytest.mark.usefixtures("qapp")

TYPES = [(), ("Fire",), ("Water", "Flying"), ("Grass", "Venom"), ("Steel", "Fighting"), ("Cheese",)]
# One pixel, red for 0.2 s and then blue for 0.2 s.
GIF = bytes.fromhex(
    "474946383961 0100 0100 800000 ff0000 0000ff"
    "21f904 00 1400 0000 2c 00000000 01000100 00 02024401 00"
    "21f904 00 1400 0000 2c 00000000 01000100 00 02024c01 00 3b"
)


def chequer(path):
    image = QImage(2, 2, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.setPixelColor(1, 0, QColor("blue"))
    image.save(str(path))
    return path


def used_by(look):
    return QRegion(QBitmap.fromImage(portrait(look, 100).toImage().createAlphaMask())).boundingRect()


def commonest_colour(image):
    pixels = (image.pixelColor(x, y) for x in range(0, 100, 2) for y in range(0, 100, 2))
    return QColor(Counter(pixel.name() for pixel in pixels if pixel.alpha() == 255).most_common(1)[0][0])


@pytest.mark.parametrize("body", get_args(Body))
def test_every_body_stands_within_its_square_and_shows_how_it_fares(body):
    skins, others = get_args(Feature)[:4], get_args(Feature)[4:]
    for seed, features in enumerate([(), others, *((skin, *others[place::4]) for place, skin in enumerate(skins))]):
        look = Look(seed, seed, TYPES[seed], body, seed % 3, features=features, height=seed)
        used = used_by(look)
        assert 92 <= used.bottom() <= 94
        assert used.top() > 0 and used.left() > 0 and used.right() < 99
    assert len({drawn_portrait(look, face) for face in ("calm", "hurt", "fainted")}) == 3


@pytest.mark.parametrize(("colour", "hues"), [("Yellow", (40, 65)), ("dark red", (0, 20)), ("Green", (90, 140))])
def test_a_named_colour_wins_over_the_type(colour, hues):
    image = portrait(Look(1, 1, ("Water",), "orb", colour=colour), 100).toImage()
    assert hues[0] <= commonest_colour(image).hue() <= hues[1]


def test_height_shows_but_the_smallest_stays_readable():
    tiny, middling, huge = (used_by(Look(1, 1, body="cocoon", height=each)).height() for each in (0.1, 1, 20))
    assert 0.6 * huge < tiny < middling < huge


def test_a_silhouette_is_dark_and_the_same_for_all_of_one_body():
    one = Look(1, 1, ("Fire",), "bird", 2, colour="Red", picture="phoenix", height=2).as_silhouette()
    assert one == Look(2, 2, ("Ice",), "bird").as_silhouette()
    assert commonest_colour(portrait(one, 100).toImage()).lightness() < 40


def test_renaming_leaves_a_portrait_alone():
    species, trainer = Species(name="Puff"), Trainer(name="Wren")
    assert look_of(species) == look_of(species.changed(name="Huff")) != look_of(species.changed(portrait_seed=1))
    assert look_of_trainer(trainer) == look_of_trainer(trainer.changed(name="Robin"))


def test_the_svg_covers_what_the_window_draws():
    look = Look(3, 3, ("Fire",), "dragon", 2)
    svg = QImage.fromData(portrait_svg(look), "svg")
    used, drawn = QRegion(QBitmap.fromImage(svg.createAlphaMask())).boundingRect(), used_by(look)
    assert used.getCoords() == pytest.approx(drawn.getCoords(), abs=6)  # Qt's SVG reader ignores clips


@pytest.mark.parametrize(("flipped", "faces_left", "corner"), [
    (False, None, "#ff0000"), (False, True, "#ff0000"), (False, False, "#0000ff"),
    (True, None, "#ff0000"), (True, True, "#0000ff"), (True, False, "#ff0000"),
])  # fmt: skip
def test_a_picture_is_mirrored_to_face_the_foe(tmp_path, flipped, faces_left, corner):
    data, look = chequer(tmp_path / "a.png").read_bytes(), Look(1, 1, picture="chequer", flip_picture=flipped)
    assert portrait(look, 100, 1, lambda _: data, faces_left).toImage().pixelColor(20, 20).name() == corner
    if faces_left is False:
        assert rasterise(portrait_drawing(look), 1, lambda _: QImage.fromData(data)).pixelColor(20, 20).name() == corner


def test_a_look_is_always_drawn_alike_and_sixty_of_one_type_all_differ():
    looks = [Look(seed, seed, ("Water",)) for seed in range(60)]
    drawn = [bytes(portrait(look, 28).toImage().constBits()) for look in looks]
    assert len(set(drawn)) == 60
    assert drawn_portrait.__wrapped__(looks[0]) == drawn_portrait(looks[0])


def test_a_dense_screen_gets_more_pixels():
    pixmap = portrait(Look(1, 1), 40, 2.0)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (80, 2.0)


def test_pixel_art_stays_crisp(tmp_path):
    pictures = {"chequer": read_picture(chequer(tmp_path / "a.png"))}.get
    image = portrait(Look(1, 1, picture="chequer"), 100, pictures=pictures).toImage()
    assert [image.pixelColor(x, 20).name() for x in (49, 50)] == ["#ff0000", "#0000ff"]
    assert [image.pixelColor(50, y).alpha() for y in (93, 94)] == [255, 0]


def test_an_animation_loops():
    look, pictures = Look(1, 1, picture="gif"), {"gif": GIF}.get
    assert is_animated(look, pictures)
    frames = [portrait(look, 20, pictures=pictures, seconds=at).toImage() for at in (0.1, 0.3, 0.5)]
    assert [frame.pixelColor(10, 10).name() for frame in frames] == ["#ff0000", "#0000ff", "#ff0000"]


@pytest.mark.parametrize("picture", ["missing", "damaged"])
def test_an_unreadable_picture_gives_way_to_the_drawing(picture):
    shown = portrait(Look(1, 1, picture=picture), 60, pictures={"damaged": b"words"}.get)
    assert shown.toImage() == portrait(Look(1, 1), 60).toImage()


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_picture_file_is_kept_as_it_is(tmp_path, suffix):
    path = chequer(tmp_path / f"é.{suffix}")
    assert read_picture(path) == path.read_bytes()


@pytest.mark.parametrize("limit", ["PICTURE_BYTES", "PICTURE_PIXELS"])
def test_an_oversized_picture_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(DicebeastError, match="too large"):
        read_picture(chequer(tmp_path / "a.png"))


@pytest.mark.parametrize(("data", "cause"), [(None, "cannot be read"), (b"words", "not a PNG"), (GIF[:12], "damaged")])
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    if data:
        (tmp_path / "a.gif").write_bytes(data)
    with pytest.raises(DicebeastError, match=cause):
        read_picture(tmp_path / "a.gif")


def test_the_cache_forgets_what_was_used_longest_ago():
    recent = PictureCache(budget=1_000_000)
    for key in "abac":
        recent.get(key) or recent.put(key, key, pixels=100_000)
    assert [recent.get(key) for key in "abc"] == ["a", None, "c"]
