"""The few building blocks from which make_sounds.py makes every sound. A wave is a list of samples from -1 to 1."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp, log10, pi, sin, sqrt, tau
from random import Random

Wave = list[float]
Glide = float | tuple[float, ...]  # a frequency, or several that it passes through at even intervals

RATE = 22_050
SOFT = ((1, 1.0), (2, 0.3), (3, 0.1))  # partials, each as a multiple of the pitch and a strength
REEDY = ((1, 1.0), (2, 0.5), (3, 0.4), (4, 0.2), (5, 0.15))
GLASS = ((1, 1.0), (2.76, 0.25))
METAL = ((1, 1.0), (1.47, 0.8), (2.09, 0.6), (2.56, 0.5), (3.9, 0.3))
WOOD = ((1, 1.0), (1.58, 0.6), (2.4, 0.35))


def tone(
    pitch: Glide, seconds: float, partials: Sequence[tuple[float, float]] = SOFT, rise: float = 0, waver: float = 0
) -> Wave:
    """A note. `rise` is the share of it over which it swells, and `waver` the depth of its vibrato."""
    pitches = (each * (1 + waver * sin(tau * 11 * n / RATE)) for n, each in enumerate(_glide(pitch, seconds)))
    phases = accumulate(tau * each / RATE for each in pitches)
    return _shaped([sum(share * sin(phase * times) for times, share in partials) for phase in phases], rise)


def noise(centre: Glide, seconds: float, sharpness: float = 1.5, rise: float = 0) -> Wave:
    """Noise in a band around a frequency, by a state-variable filter that is run twice for steeper sides."""
    rng, centres = Random(f"{centre} {seconds}"), _glide(centre, seconds)
    wave = [rng.uniform(-1, 1) for _ in centres]
    for _ in range(2):
        low = band = 0.0
        for n, each in enumerate(centres):
            step = 2 * sin(pi * each / RATE)
            low += step * band
            band += step * (wave[n] - low - band / sharpness)
            wave[n] = band
    return _shaped(wave, rise)


def pulsing(wave: Wave, hertz: float) -> Wave:
    return [sample * (0.55 + 0.45 * sin(tau * hertz * n / RATE)) for n, sample in enumerate(wave)]


def at(seconds: float, wave: Wave, gain: float = 1) -> Wave:
    return [0.0] * round(seconds * RATE) + [sample * gain for sample in wave]


def mix(*waves: Wave) -> Wave:
    mixed = [0.0] * max(map(len, waves))
    for wave in waves:
        for n, sample in enumerate(wave):
            mixed[n] += sample
    return mixed


def notes(semitones: Sequence[int], gap: float, ring: float, partials: Sequence[tuple[float, float]] = SOFT) -> Wave:
    """Notes one after another, counted in semitones from the C above middle C."""
    return mix(*(at(n * gap, tone(523.25 * 2 ** (each / 12), ring, partials)) for n, each in enumerate(semitones)))


def scattered(count: int, seconds: float, lowest: float, highest: float, ring: float, bend: float = 1) -> Wave:
    """Small pings at random, fading: crackles if they are short, and bubbles if they bend upwards."""
    rng, pings = Random(f"{count} {lowest}"), []
    for n in range(count):
        pitch, start = rng.uniform(lowest, highest), seconds * (n + rng.random()) / count
        pings.append(at(start, tone((pitch, pitch * bend), ring, ((1, 1),)), 1 - 0.7 * n / count))
    return mix(*pings)


def loudness(wave: Wave) -> float:
    """In dB below full scale: the loudest tenth of a second, without the bass that small speakers lose."""
    keep, last, passed, window = exp(-tau * 150 / RATE), 0.0, 0.0, RATE // 10
    squares = [0.0] * window
    for sample in wave:
        passed, last = keep * (passed + sample - last), sample
        squares.append(passed * passed)
    sums = list(accumulate(squares))
    return 20 * log10(sqrt(max(end - start for start, end in zip(sums, sums[window:], strict=False)) / window))


def _glide(through: Glide, seconds: float) -> list[float]:
    points, count = through if isinstance(through, tuple) else (through, through), round(seconds * RATE)
    places = (divmod(n * (len(points) - 1) / count, 1) for n in range(count))
    return [points[int(leg)] * (points[int(leg) + 1] / points[int(leg)]) ** share for leg, share in places]


def _shaped(wave: Wave, rise: float) -> Wave:
    """It swells and dies away to nothing, with a peak of 1. Even a blow takes 2 ms to begin, or it would click."""
    top = max(round(rise * len(wave)), RATE // 500)
    swell = [sin(pi / 2 * n / top) ** 2 for n in range(top)]
    decay = [(1 - n / (len(wave) - top)) ** 2.5 for n in range(1, len(wave) - top + 1)]
    shaped = [sample * gain for sample, gain in zip(wave, swell + decay, strict=True)]
    peak = max(map(abs, shaped))
    return [sample / peak for sample in shaped]
