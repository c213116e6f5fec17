"""Plays sound files through this computer's speakers. It holds the device only while there is something to hear."""

import os
import time
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from itertools import repeat
from operator import add, mul
from threading import Lock, Thread
from typing import TypeAlias

Samples: TypeAlias = "array[float]"
Stream: TypeAlias = "Generator[Samples, int, None]"  # is sent a number of frames, and yields at most that many

RATE, CHANNELS = 44_100, 2
MOST_FRAMES = 16_384  # that one of miniaudio's streams gives at a time
MUSIC_GAIN = 0.3  # records are far louder than the sounds
_MOST_VOICES = 6
_PERIOD_MS = 30
_LINGER = 2  # seconds of silence for which the device stays open, since the next sound often follows
_RETRY = 30  # seconds before a missing device is looked for again, which is slow and fills the log


def decoded(data: bytes, pitch: float = 1) -> Stream:
    """A file's samples, decoded as they are asked for. One that cannot be decoded has none."""

    def samples() -> Stream:
        frames = yield array("f")
        import miniaudio  # by now in the device's thread, so the window never waits for it

        with suppress(miniaudio.MiniaudioError, StopIteration):
            stream = miniaudio.stream_memory(data, miniaudio.SampleFormat.FLOAT32, CHANNELS, round(RATE / pitch))
            while True:
                frames = yield stream.send(frames)

    next(started := samples())
    return started


class Mixer:
    """Adds up the sounds and the music. Any thread may call it, and none waits for the device."""

    def __init__(self) -> None:
        self._volume = 1.0
        self._voices: list[Stream] = []
        self._music: tuple[bytes, Stream] | None = None
        self._lock = Lock()
        self._thread: Thread | None = None
        self._closed = False
        self._last_heard = 0.0
        self._retry_at = 0.0

    @property
    def has_device(self) -> bool:
        return self._thread is not None

    def play(self, data: bytes, pitch: float) -> None:
        voice = decoded(data, pitch)
        with self._lock:
            self._voices = [*self._voices, voice][-_MOST_VOICES:]
            self._open()

    def set_music(self, data: bytes | None) -> None:
        music = (data, decoded(data)) if data else None
        with self._lock:
            self._music = music
            self._open()

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def stop(self) -> None:
        with self._lock:
            self._voices, self._music = [], None

    def close(self) -> None:
        """The device is free on return, since it must not call into a Python that is exiting."""
        self._closed = True
        if thread := self._thread:
            thread.join()

    def mix(self, frames: int) -> Samples:
        """The next frames, which the device clips."""
        mixed = array("f", bytes(4 * CHANNELS * frames))

        def add_in(stream: Stream, gain: float, start: int = 0) -> int:
            with suppress(StopIteration):
                part = stream.send(min(MOST_FRAMES, frames - start // CHANNELS))
                end = start + len(part)
                mixed[start:end] = array("f", map(add, mixed[start:end], map(mul, part, repeat(gain))))
                return len(part)
            return 0

        with self._lock:
            if self._voices or self._music:
                self._last_heard = time.monotonic()
            self._voices = [voice for voice in self._voices if add_in(voice, self._volume)]
            if self._music:
                (data, stream), gain = self._music, self._volume * MUSIC_GAIN
                if (filled := add_in(stream, gain)) < len(mixed):
                    again = decoded(data)
                    self._music = (data, again) if add_in(again, gain, filled) else None
        return mixed

    def _open(self) -> None:
        if time.monotonic() < self._retry_at:
            self._voices, self._music = [], None
        elif (self._voices or self._music) and not (self._thread or self._closed):
            self._thread = Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()

    def _run(self) -> None:
        had_device = feed_device(self.mix, self._wait_for_silence)
        with self._lock:
            self._voices, self._thread = [], None
            if had_device:
                self._open()  # for music that has just begun, or whose headphones were unplugged
            else:
                self._music, self._retry_at = None, time.monotonic() + _RETRY

    def _wait_for_silence(self) -> None:
        self._last_heard = time.monotonic()
        while not self._closed and time.monotonic() - self._last_heard < _LINGER:
            time.sleep(0.05)


def feed_device(mix: Callable[[int], Samples], wait: Callable[[], object]) -> bool:
    """Feeds the default device until `wait` returns. False, at once, if there is no device."""
    import miniaudio

    def feed() -> Stream:
        frames = yield array("f")
        while True:
            frames = yield mix(frames)

    backends = [miniaudio.Backend.NULL] if os.environ.get("DICEBEAST_SILENT") else None
    options = miniaudio.SampleFormat.FLOAT32, CHANNELS, RATE, _PERIOD_MS
    with (
        suppress(miniaudio.MiniaudioError),
        miniaudio.PlaybackDevice(*options, backends=backends, app_name="Dicebeast") as device,
    ):
        next(stream := feed())
        device.start(stream)
        wait()
        return True
    return False
