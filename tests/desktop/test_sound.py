import math
import wave
from array import array
from itertools import pairwise

import miniaudio
import pytest
from PySide6.QtCore import QThread, QTimer
from PySide6.QtWidgets import QApplication

from dicebeast.battle.events import Event, Kind
from dicebeast.battle.secrecy import Secrets
from dicebeast.campaign.edits import Edit
from dicebeast.campaign.pictures import picture_id
from dicebeast.content.animations import Animation
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.content.records import SoundSet, Species, Trainer
from dicebeast.errors import DicebeastError
from dicebeast.exchange.team_file import read_team_file, write_team_file
from dicebeast.live.seats import Seat
from dicebeast.live.seen import seen_by
from dicebeast_desktop.pages.editors.sound_box import SoundBox
from dicebeast_desktop.scene.board.animated import FRAME_MS
from dicebeast_desktop.scene.sound.files import MUSIC, SHORT, read_sound
from dicebeast_desktop.scene.sound.mixer import Mixer
from dicebeast_desktop.show.moves.choreographies import CHOREOGRAPHIES
from dicebeast_desktop.show.pacing import at_rest, following
from dicebeast_desktop.show.sounds import SOUNDS, nearest_sound, sound_data, usual_file
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.show.writer import write_script
from dicebeast_desktop.stage.controller import stream_of
from dicebeast_desktop.web.artwork import Artwork
from helpers.window.battle_page import table_of
from helpers.window.browser import free_port, start_chromium
from helpers.window.clicks import choose_path, click, top_dialog, trigger
from helpers.window.editing import open_tab
from helpers.window.sounds import Heard, beep, watch

CRY, TUNE = beep(700), beep(220, 0.3)


def blow(result, animation=Animation("beam", 2, "Fire")):  # noqa: B008
    return [Event(Kind.ACT, "It acts", 0, 3, animation=animation), Event(result, "So", 0, 3, amount=1)]


def sounds_of(view, events):
    timeline = following(at_rest(view), events, view)
    return timeline, {name: at for at, name in write_script(timeline, Staging()).sounds}


@pytest.fixture
def campaign(make_campaign):
    """Every species has a cry, and the first battle has music."""
    made = make_campaign()
    records = [species.changed(cry=picture_id(CRY)) for species in made.all(Species)]
    records.append(made.get(Encounter, FIRST_BATTLE).changed(music=picture_id(TUNE)))
    made.apply(Edit("Sounds", records, pictures={picture_id(each): each for each in (CRY, TUNE)}))
    return made


@pytest.fixture
def table(window, campaign, stopped_clock):
    """That battle in the window at normal speed, with what is heard."""
    controller = window.show_campaign(campaign).controller
    heard = Heard(controller)
    controller.start_battle(campaign.get(Encounter, FIRST_BATTLE))
    board = table_of(window).board
    controller.settings.speed = 1.0
    return controller, board, heard


def test_the_usual_sounds_are_short_soft_and_even():
    levels = []
    for name in SOUNDS:
        with wave.open(str(usual_file(name))) as file:
            samples, tenth = array("h", file.readframes(file.getnframes())), file.getframerate() // 10
        assert len(samples) < 16 * tenth and max(map(abs, samples)) < 0.7 * 2**15, name
        assert abs(samples[0]) < 50 and abs(samples[-1]) < 50, f"{name} would click"
        loudest = max(math.hypot(*samples[start : start + tenth]) for start in range(0, len(samples), tenth // 4))
        levels.append(20 * math.log10(loudest / math.sqrt(tenth) / 2**15))
    assert max(levels) < -18 and max(levels) - min(levels) < 8


def test_every_choreography_type_and_condition_has_a_sound():
    names = [*(f"move/{name}" for name in CHOREOGRAPHIES), "hit/homebrew", "condition/gm"]
    assert {nearest_sound(name) for name in names} == {
        *(name for name in SOUNDS if name.startswith("move/")), "hit/plain", "condition/neutral",
    }  # fmt: skip


def test_a_hit_and_a_miss_sound_alike_until_the_blow_is_seen_to_land(make_campaign):
    campaign = make_campaign()
    view = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE)).view
    (timeline, hit), (_, miss) = (sounds_of(view, blow(result)) for result in (Kind.HURT, Kind.MISS))
    lands = timeline.beats[1].at
    assert hit == {"move/beam": miss["move/beam"], "hit/fire": lands}
    assert miss == {"move/beam": pytest.approx(lands - 0.4), "miss": lands}
    assert "hit/sword" in sounds_of(view, blow(Kind.HURT, Animation("sword")))[1]


def test_a_silhouette_has_no_cry(table):
    controller, board, heard = table
    battle = controller.battle
    board.play(blow(Kind.MISS), battle.view)
    watch(board)
    assert heard.sounds == [CRY, "move/beam", "miss"]
    battle.set_controls(secrets=[Secrets(disguise="???", silhouettes=True), Secrets()])
    seen = seen_by(Seat.AUDIENCE, battle, battle.step).view
    assert (seen.cards[0].cry, seen.cards[3].cry) == ("", picture_id(CRY))
    board.play(blow(Kind.MISS), battle.view)
    watch(board)
    assert heard.sounds[3:] == ["move/beam", "miss"]
    assert len(set(heard.pitches)) == 5 and all(0.95 <= pitch <= 1.05 for pitch in heard.pitches)


def test_a_skip_is_silent_and_one_click_mutes(window, table):
    controller, board, heard = table
    board.play(blow(Kind.HURT), controller.battle.view)
    heard.sounds.clear()
    board.skip()
    assert heard.music == TUNE
    click(window, "Mute")
    board.play(blow(Kind.HURT), controller.battle.view)
    watch(board)
    assert (heard.sounds, heard.music) == ([], None)
    click(window, "Turn sound on")
    assert heard.music == TUNE
    controller.show_battle(None)
    assert heard.music is None


def test_closing_the_campaign_stops_a_step_that_has_sounds_to_come(window, table):
    controller, board, _ = table
    stream_of(controller).stage.open()
    boards, ticks = (board, stream_of(controller).audience.board), []
    for each in boards:
        each.play(blow(Kind.HURT), controller.battle.view)
        (clock,) = (timer for timer in each.findChildren(QTimer) if timer.isActive())
        clock.timeout.connect(lambda: ticks.append("late"))
    window.close_campaign()
    for each in boards:
        each.resize(300, 200)
        each.grab()  # which delivers the resize
    QThread.msleep(2 * FRAME_MS)
    QApplication.processEvents()
    assert not ticks


def test_the_gms_board_is_silent_while_steps_are_held_back_from_phones(table):
    controller, board, heard = table
    controller.seated_teams, controller.settings.on_cue = frozenset({0}), True
    board.play(blow(Kind.HURT), controller.battle.view)
    watch(board)
    assert heard.sounds == []


def test_a_seat_can_fetch_only_the_sounds_that_it_was_told_of(campaign):
    artwork, cry = Artwork(campaign), f"cry/{picture_id(CRY)}"
    assert artwork.sound(cry) is None
    artwork.sounds |= {cry, "move/sword"}
    assert (artwork.sound(cry).data, artwork.sound("move/sword").data) == (CRY, usual_file("move/blade").read_bytes())


def test_with_the_stage_open_only_the_audiences_board_is_heard(table):
    controller, board, heard = table
    stream = stream_of(controller)
    for opened in (False, True):
        stream.stage.setVisible(opened)
        for each, result in ((board, Kind.HURT), (stream.audience.board, Kind.MISS)):
            each.play(blow(result), controller.battle.view)
            watch(each)
        assert heard.music == TUNE
    assert heard.sounds == [CRY, "move/beam", "hit/fire", CRY, "move/beam", "miss"]


def test_the_sound_page_takes_over_from_the_speakers_and_gives_them_back(qtbot, table, tmp_path):
    controller, _, heard = table
    controller.settings.overlay_port = free_port()
    stream = stream_of(controller)
    stream.overlay.start()
    with start_chromium(tmp_path / "profile") as browser:
        browser.get(stream.overlay.address("sound"))
        browser.execute_script("""
            window.played = [];
            const [start, play] = [AudioBufferSourceNode.prototype.start, Audio.prototype.play];
            AudioBufferSourceNode.prototype.start = function () { played.push(this.buffer.duration); start.call(this) };
            Audio.prototype.play = function () { window.music = this; return play.call(this); };
        """)
        assert heard.music == TUNE  # a browser that may not play yet takes nothing away
        browser.find_element("tag name", "button").click()
        qtbot.waitUntil(lambda: browser.execute_script("return window.music?.currentTime > 0"), timeout=30_000)

        def cry_is_played():
            stream.audience.board.sounded.emit(f"cry/{picture_id(CRY)}")
            assert browser.execute_script("return played[0]") == pytest.approx(0.1, abs=0.001)

        qtbot.waitUntil(cry_is_played, timeout=30_000)
        assert (heard.sounds, heard.music) == ([], None)
        assert not [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"]
    qtbot.waitUntil(lambda: heard.music == TUNE, timeout=30_000)


def test_the_gm_replaces_a_sound_and_undoes_it(window, make_campaign, tmp_path):
    campaign = make_campaign()
    controller = window.show_campaign(campaign).controller
    heard = Heard(controller)
    (tmp_path / "Mine.wav").write_bytes(CRY)
    trigger(window, "Sounds…")
    dialog = top_dialog(window)
    click(dialog, "Replace…")
    choose_path(dialog, tmp_path / "Mine.wav")
    click(dialog, "Play")
    click(dialog, "Use the usual sound")
    click(dialog, "Play")
    assert heard.sounds == [CRY, "dice"] and campaign.picture(picture_id(CRY)) is None
    controller.undo()
    assert sound_data(campaign, "dice") == CRY
    controller.undo()
    assert campaign.one(SoundSet).replaced == {}


@pytest.mark.parametrize(("page", "model", "field"), [("Species", Species, "cry"), ("Encounters", Encounter, "music")])
def test_a_cry_and_music_are_added_and_removed_by_mouse(window, make_campaign, tmp_path, page, model, field):
    campaign = make_campaign()
    window.show_campaign(campaign).controller.go(page, campaign.all(model)[0])
    (tmp_path / "Mine.wav").write_bytes(TUNE)
    if field == "cry":
        open_tab(window, "Other")
    click(window, f"Add {field}…")
    choose_path(window, tmp_path / "Mine.wav")
    assert campaign.picture(getattr(campaign.all(model)[0], field)) == TUNE
    trigger(next(each for each in window.findChildren(SoundBox) if each.isVisible()), "Remove")
    assert campaign.picture(picture_id(TUNE)) is None


def test_a_battle_keeps_its_music_and_a_team_file_its_cries(campaign):
    encounter = campaign.get(Encounter, FIRST_BATTLE)
    battle = campaign.battles.start(encounter).id
    campaign.apply(Edit("Delete", delete=[encounter]))
    assert campaign.picture(campaign.battles.open(battle).view.music) == TUNE
    campaign.battles.delete(battle)
    assert campaign.picture(picture_id(TUNE)) is None
    file = write_team_file(campaign.system, campaign, campaign.all(Trainer)[0], campaign.picture)
    assert read_team_file(campaign.system, file).pictures == {picture_id(CRY): CRY}


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "cannot be played"), (b"<html>" * 99, "cannot be played"), (CRY[:44], "cannot be played"),
     (beep(seconds=11, rate=2000), "up to 10 seconds"), (bytes(2_000_001), "up to 2 MB")],
    ids=["empty", "text", "header", "long", "large"],
)  # fmt: skip
def test_a_file_that_will_not_do_is_refused_with_the_reason(tmp_path, data, words):
    (path := tmp_path / "Mine.wav").write_bytes(data)
    with pytest.raises(DicebeastError, match=words):
        read_sound(path, SHORT)
    if words == "up to 10 seconds":
        assert read_sound(path, MUSIC) == data


def test_the_mixer_adds_sounds_shifts_their_pitch_and_loops_music():
    mixer = Mixer()
    mixer.close()  # so that no device takes the samples
    for _ in range(2):
        mixer.play(beep(1000, 0.2, level=0.25), 1.05)
    mixer.play(b"damaged", 1)
    left = mixer.mix(4410)[::2]
    assert max(left) == pytest.approx(0.5, abs=0.02)
    assert sum(a < 0 <= b for a, b in pairwise(left)) in (104, 105)  # 1,050 Hz for a tenth of a second
    mixer.stop()
    mixer.set_music(beep(seconds=0.05))
    assert [max(mixer.mix(1000)) for _ in range(9)] == pytest.approx([0.5 * 0.3] * 9, abs=0.01)


@pytest.mark.parametrize("has_device", [True, False])
def test_the_device_is_let_go_at_rest_and_need_not_exist(qtbot, monkeypatch, has_device):
    def no_device(*_, **__):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr("dicebeast_desktop.scene.sound.mixer._LINGER", 0.1)
    if not has_device:
        monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    mixer = Mixer()
    assert not mixer.has_device
    mixer.play(CRY, 1)
    qtbot.waitUntil(lambda: not mixer.has_device, timeout=30_000)
    assert not any(mixer.mix(100))
    mixer.play(CRY, 1)
    assert mixer.has_device == has_device  # a missing one is not looked for at every sound
    mixer.close()
