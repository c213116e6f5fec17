"""Sound files made for tests, and a record of what the window would play."""

import io
import math
import struct
import wave

from dicebeast_desktop.scene.sound.speaker import speaker_of
from dicebeast_desktop.show.sounds import SOUNDS, usual_file


def beep(hertz=440, seconds=0.1, rate=44_100, level=0.5):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        samples = [round(32767 * level * math.sin(math.tau * hertz * n / rate)) for n in range(round(seconds * rate))]
        writer.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return file.getvalue()


class Heard:
    """Takes the place of this computer's speakers. A usual sound is noted by its name, and any other by its bytes."""

    def __init__(self, controller):
        self.sounds, self.pitches, self.music = [], [], None
        self._names = {usual_file(name).read_bytes(): name for name in SOUNDS}
        mixer = speaker_of(controller).mixer
        mixer.play, mixer.set_music, mixer.stop = self._play, self._set_music, lambda: self._set_music(None)

    def _play(self, data, pitch):
        self.sounds.append(self._names.get(data, data))
        self.pitches.append(pitch)

    def _set_music(self, data):
        self.music = data


def watch(board):
    """Plays all that a board has queued, in small steps and without waiting."""
    while board.busy:
        board.advance(0.1)
