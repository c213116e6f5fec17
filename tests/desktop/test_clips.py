from io import BytesIO

import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QProgressBar

from dicebeast.battle.secrecy import Secrets
from dicebeast.content.encounter import Encounter
from dicebeast.lab.workers import Work
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage.clips import encoding
from dicebeast_desktop.stage.clips.encoding import GIF, WEBP, encode_clip
from dicebeast_desktop.stage.clips.film import Film, moments_of
from helpers.window.battle_page import side
from helpers.window.clicks import choose_path, click, control, find_button, suggested_name, top_dialog, words_on
from helpers.window.clips import open_clip_dialog, save_clip


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setattr(encoding, "_WIDEST", {GIF: 160, WEBP: 160})


@pytest.fixture
def finished(themed_app, make_campaign):
    campaign = make_campaign()
    battle = campaign.battles.start(Encounter(name="Duel", home=side("mosslet"), away=side("cinderkit")), "1")
    while not battle.state.outcome:
        battle.take(battle.automatic_action() or battle.rules.legal(battle.state, battle.turn)[0])
    return campaign, battle


@pytest.mark.parametrize("kind", [GIF, WEBP])
def test_a_clip_is_as_long_as_its_film_and_shrinks_to_fit(finished, kind):
    campaign, battle = finished
    film = Film(moments_of(battle)[:1], Staging(speed=8), campaign.picture)
    whole = encode_clip(film, kind, Work())
    clip, milliseconds = Image.open(BytesIO(whole)), 0
    for frame in ImageSequence.Iterator(clip):
        frame.load()
        milliseconds += frame.info["duration"]
    assert (clip.format, clip.size, clip.info["loop"]) == (kind, (160, 90), 0)
    assert clip.n_frames > 10 and milliseconds / 1000 == pytest.approx(film.seconds, abs=0.051)
    last = film.paint(*film.script_at(film.seconds), QSize(160, 90))
    for point in ((80, 2), (2, 88), (150, 55)):
        assert clip.convert("RGB").getpixel(point) == pytest.approx(last.pixelColor(*point).getRgb()[:3], abs=30)
    smaller = encode_clip(film, kind, Work(), most_bytes=len(whole) // 2)
    assert len(smaller) <= len(whole) // 2 and Image.open(BytesIO(smaller)).width < 160


def test_a_long_stretch_is_sped_up(finished):
    campaign, battle = finished
    film = Film(moments_of(battle) * 60, Staging(), campaign.picture)
    assert film.speed > 5 and film.seconds < 95


def test_a_clip_keeps_the_battles_secrets(finished):
    campaign, battle = finished

    def words():
        moments = moments_of(battle)[:2]
        film = Film(moments, Staging(), campaign.picture)
        drawings = (each.json for seconds in (0, film.seconds) for each in film.script_at(seconds)[0].drawings)
        return " ".join([*drawings, *(moment.words for moment in moments)])

    assert "Cinderkit" in words()
    battle.set_controls(secrets=[Secrets(), Secrets(disguise="Shadow")])
    assert "Cinderkit" not in words() and "Shadow" in words()


def test_the_gm_saves_a_clip(qtbot, window, finished, tmp_path):
    window.show_campaign(finished[0])
    save_clip(qtbot, window, tmp_path / "End.webp")
    with Image.open(tmp_path / "End.webp") as clip:
        assert clip.format == WEBP and clip.n_frames > 10


def test_cancel_saves_nothing_and_the_stretch_never_runs_backwards(qtbot, window, finished, tmp_path):
    finished[1].set_controls(secrets=[Secrets(), Secrets(disguise="Shadow")])
    window.show_campaign(finished[0])
    dialog = open_clip_dialog(qtbot, window)
    first, last = control(dialog, "From"), control(dialog, "To")
    assert 0 < first.currentIndex() <= last.currentIndex() == last.count() - 1
    last.setCurrentIndex(0)
    assert first.currentIndex() == 0
    last.setCurrentIndex(last.count() - 1)
    click(dialog, "Save…")
    assert suggested_name(dialog) == "Mosslet against Shadow.gif"
    choose_path(dialog, tmp_path / "All.gif")
    qtbot.waitUntil(lambda: dialog.findChild(QProgressBar).maximum() > 0, timeout=60_000)
    click(dialog, "Cancel")
    assert "Nothing was saved" in words_on(dialog) and find_button(dialog, "Save…")
    window.close_campaign()  # which waits for the thread
    assert not list(tmp_path.glob("*All.gif*"))


def test_the_stream_controls_offer_a_clip_of_the_battle_on_show(qtbot, window, finished):
    campaign, battle = finished
    window.show_campaign(campaign).controller.show_battle(battle)
    click(window, "Stage")
    click(panel := top_dialog(window), "Save a clip…")
    last = control(top_dialog(panel), "To")
    qtbot.waitUntil(lambda: last.currentText().startswith(f"Round {battle.state.round}:"), timeout=60_000)
