"""Decides which board is heard and where, so that nothing is heard twice, or before the audience sees it."""

from random import Random
from typing import Protocol

from PySide6.QtCore import QObject

from dicebeast.battle.view_model import BattleView
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.board import Board
from dicebeast_desktop.scene.script_view import ScriptView
from dicebeast_desktop.scene.sound.mixer import Mixer
from dicebeast_desktop.show.sounds import CRY, pitch_spread, sound_data


class Output(Protocol):
    """Somewhere that sound can go: this computer's speakers, or a page in OBS."""

    def play(self, data: bytes, pitch: float) -> None: ...
    def set_music(self, data: bytes | None) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def stop(self) -> None: ...


class Speaker(QObject):
    """While the Stage or the overlay is on, only the audience's views are heard. Otherwise only the GM's are."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._controller = controller
        self.mixer = Mixer()
        self._output: Output = self.mixer
        self._on_air = False
        self._music_of = {False: "", True: ""}  # the GM's latest board, and the audience's
        self._music = ""
        self._rng = Random()
        controller.settings.changed.connect(self._refresh)
        controller.battle_opened.connect(self._refresh)
        controller.closing.connect(self.mixer.close)
        self.destroyed.connect(self.mixer.close)

    def follow(self, view: ScriptView, audience: bool = False, music: bool = False) -> None:
        """Plays a view's sounds from now on, and with `music`, that of the battle on its board."""
        view.sounded.connect(self._play_for_audience if audience else self._play_for_gm)
        if music and isinstance(view, Board):
            follow_music = self._follow_audience_music if audience else self._follow_gm_music
            view.shown.connect(follow_music)
            if view.view:
                follow_music(view.view)

    def route(self, on_air: bool, elsewhere: Output | None) -> None:
        """Says whether an audience is watching, and what takes the place of this computer's speakers."""
        if (output := elsewhere or self.mixer) is not self._output:
            self._output.stop()
            self._output, self._music = output, ""
        self._on_air = on_air
        self._refresh()

    def audition(self, data: bytes | None) -> None:
        """Plays a file for the GM alone, even while muted, in place of whatever was playing. None only stops that."""
        self.mixer.stop()
        if self._output is self.mixer:
            self._music = ""
        if data:
            self.mixer.set_volume(self._volume)
            self.mixer.play(data, 1)
        else:
            self._refresh()

    @property
    def _volume(self) -> float:
        return 2 * (self._controller.settings.volume / 100) ** 2  # squared, as the ear hears it

    def _play_for_audience(self, name: str) -> None:
        if self._on_air and not self._controller.reveal.holding:
            self._play(name)

    def _play_for_gm(self, name: str) -> None:
        """The table can hear the GM's speakers, and the GM's board knows silhouettes and steps that are held back."""
        battle, settings = self._controller.battle, self._controller.settings
        held = self._controller.seated_teams and (settings.holding or settings.on_cue)
        secret = name.startswith(CRY) and battle and any(side.silhouettes for side in battle.controls.secrets)
        if not (self._on_air or secret or held):
            self._play(name)

    def _play(self, name: str) -> None:
        if not self._controller.settings.muted and (data := sound_data(self._controller.campaign, name)):
            self._output.set_volume(self._volume)
            self._output.play(data, 1 + self._rng.uniform(-1, 1) * pitch_spread(name))

    def _follow_gm_music(self, view: BattleView) -> None:
        self._music_of[False] = "" if view.outcome else view.music
        self._refresh()

    def _follow_audience_music(self, view: BattleView) -> None:
        self._music_of[True] = "" if view.outcome else view.music
        self._refresh()

    def _wanted_music(self) -> str:
        """The music that should play. It follows what a board has shown, so it never stops before the end is seen."""
        music, battle = self._music_of[self._on_air], self._controller.battle
        if self._on_air:
            return music if self._controller.reveal.shown else ""
        return music if battle and battle.setup.music == music else ""

    def _refresh(self) -> None:
        self._output.set_volume(self._volume)
        if self._controller.settings.muted:
            self._output.stop()
        music = "" if self._controller.settings.muted else self._wanted_music()
        if music != self._music:
            self._music = music
            self._output.set_music(self._controller.campaign.picture(music) if music else None)


def speaker_of(controller: CampaignController) -> Speaker:
    """The campaign's one Speaker, made on first use."""
    return controller.findChild(Speaker) or Speaker(controller)
