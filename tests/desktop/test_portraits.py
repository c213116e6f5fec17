from typing import get_args

import pytest
from PySide6.QtGui import QBitmap, QColor, QImage, QRegion

from dicebeast import limits
from dicebeast.battle.view_model import Look
from dicebeast.content.records import Body
from dicebeast.errors import DicebeastError
from dicebeast_desktop.scene.portraits import is_animated, portrait, read_picture
from dicebeast_desktop.show.portraits import drawn_portrait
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


@pytest.mark.parametrize("body", get_args(Body))
def test_every_body_stands_on_the_baseline_within_its_square(body):
    for seed in range(6):
        image = portrait(Look(seed, seed, TYPES[seed], body, seed % 3), 100).toImage()
        used = QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()
        assert 92 <= used.bottom() <= 94
        assert used.top() > 0 and used.left() > 0 and used.right() < 99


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
