"""Synthesises the sounds that ship with Dicebeast: python packaging/make_sounds.py"""

import struct
import wave

from synthesis import (
    GLASS,
    METAL,
    RATE,
    REEDY,
    WOOD,
    Wave,
    at,
    loudness,
    mix,
    noise,
    notes,
    pulsing,
    scattered,
    tone,
)

from dicebeast_desktop.show.dice.motion import BOUNCE_SECONDS
from dicebeast_desktop.show.sounds import SOUNDS, usual_file

LOUDNESS = -23  # dB, which leaves room for several at once and for a streamer's voice
WIND_UP = -3  # dB, beside the blow that follows


def knock(pitch: float, seconds: float = 0.07) -> Wave:
    return mix(tone(pitch, seconds, WOOD), at(0, noise(pitch * 2, seconds / 2), 0.6))


def thud(pitch: float = 190, seconds: float = 0.2) -> Wave:
    return mix(tone((pitch, pitch * 0.45), seconds), at(0, noise((1100, 350), seconds * 0.6, 1), 0.7))


def blow(*waves: Wave) -> Wave:
    """Every type's blow has the same thud under it, so that it reads as a hit."""
    return mix(at(0, thud(), 0.7), *waves)


def dice() -> Wave:
    """Two dice, which knock at each of the picture's bounces."""
    bounces = list(enumerate(BOUNCE_SECONDS))
    return mix(
        *(at(when, knock(820 + 60 * n), 0.72**n) for n, when in bounces),
        *(at(when + 0.035, knock(1150 - 40 * n), 0.7 * 0.72**n) for n, when in bounces),
    )


def recipes() -> dict[str, Wave]:
    """A move's wind-up begins 0.4 s before its blow, and is the same whether it hits or misses."""
    return {
        "dice": dice(),
        "spectacular": notes((7, 12, 16, 19), 0.055, 0.35, GLASS),
        "miss": noise((1900, 600), 0.28, 2.5, rise=0.25),
        "hurt": mix(thud(230, 0.16), at(0.02, tone((420, 280), 0.16), 0.5)),
        "heal": notes((0, 4, 7, 12), 0.08, 0.36),
        "raise": pulsing(tone((330, 880), 0.42, rise=0.5), 14),
        "lower": pulsing(tone((700, 250), 0.42, rise=0.2), 14),
        "enter": mix(tone((260, 780), 0.14, rise=0.3), at(0.1, notes((7, 12), 0.06, 0.25, GLASS), 0.6)),
        "leave": mix(tone((780, 260), 0.32, rise=0.2), at(0, noise((1800, 500), 0.3, rise=0.3), 0.4)),
        "faint": mix(tone((520, 440, 140), 0.62, rise=0.1, waver=0.03), at(0.45, thud(150, 0.25), 0.7)),
        "throw": noise((500, 1700, 900), 0.45, 3, rise=0.45),
        "wobble": mix(at(0.09, knock(430, 0.1)), at(0.26, knock(360, 0.1), 0.8)),
        "break free": mix(knock(600), at(0.02, noise((700, 2400), 0.26)), at(0.03, tone((300, 700), 0.2), 0.6)),
        "caught": mix(knock(1000, 0.05), at(0.12, notes((4, 9, 11, 16), 0.1, 0.45, GLASS), 0.7)),
        "victory": mix(
            notes((-5, 0, 4, 2, 5), 0.13, 0.3, REEDY), at(0.68, notes((0, 4, 7, 12), 0.015, 0.85, REEDY), 0.6)
        ),
        "end": mix(notes((-5, -7), 0.24, 0.5), at(0.48, notes((-12, -5), 0.01, 0.75), 0.7)),
        "move/rush": noise((300, 1000), 0.42, 1.5, rise=0.8),
        "move/blade": at(0.14, noise((1200, 3000), 0.28, 4, rise=0.75)),
        "move/whip": mix(noise((500, 900, 2800), 0.4, 5, rise=0.9), at(0.36, noise(2600, 0.04), 0.8)),
        "move/bite": mix(pulsing(tone((120, 170), 0.36, REEDY, rise=0.6), 32), at(0.35, knock(900, 0.05))),
        "move/arrow": mix(tone((250, 215), 0.18, REEDY), at(0.06, noise((2600, 1700), 0.34, 6, rise=0.6), 0.6)),
        "move/beam": mix(
            tone((300, 900, 940), 0.6, REEDY, 0.6, 0.02), at(0, tone((304, 912, 950), 0.6, rise=0.6), 0.6)
        ),
        "move/stream": pulsing(noise((450, 1300, 800), 0.65, 1, rise=0.55), 17),
        "move/shot": mix(tone((950, 260), 0.22), at(0.05, noise((1500, 800), 0.33, 3, rise=0.5), 0.5)),
        "move/rings": mix(*(at(0.13 * n, tone((520, 680), 0.2, rise=0.3)) for n in range(3))),
        "move/wind": noise((450, 950, 600, 1100), 0.65, 5, rise=0.55),
        "move/drain": pulsing(tone((620, 240, 480), 0.62, rise=0.5), 9),
        "move/rumble": pulsing(noise((130, 260, 150), 0.72, 1.2, rise=0.55), 13),
        "move/fall": tone((1700, 520), 0.42, ((1, 1),), rise=0.7),
        "move/aura": mix(*(tone((pitch, pitch * 1.12), 0.65, rise=0.55) for pitch in (330, 415, 495))),
        "move/shield": mix(tone((220, 440), 0.4, rise=0.8), at(0.33, tone(880, 0.32, GLASS), 0.8)),
        "hit/plain": mix(thud(170, 0.24), at(0, knock(310, 0.1), 0.7)),
        "hit/blade": blow(noise((3000, 1500), 0.12, 2), at(0, tone(1480, 0.32, METAL[:4]), 0.5)),
        "hit/point": blow(knock(520), at(0.02, pulsing(tone(210, 0.24, REEDY), 38), 0.5)),
        "hit/normal": blow(noise((1500, 700), 0.14, 1)),
        "hit/fire": blow(noise((500, 1200, 400), 0.5, 0.9, 0.12), at(0.05, scattered(11, 0.4, 1500, 3400, 0.012), 0.6)),
        "hit/water": blow(noise((2200, 900), 0.3, 1), at(0.06, scattered(7, 0.32, 450, 1000, 0.06, 1.8), 0.7)),
        "hit/grass": blow(pulsing(noise((2900, 2000), 0.36, 2), 27), at(0, knock(700, 0.04), 0.6)),
        "hit/electric": blow(pulsing(tone((1300, 500, 1100, 420, 800), 0.38, REEDY), 60), noise(2800, 0.07)),
        "hit/ice": blow(noise(3000, 0.07, 2), at(0.02, scattered(9, 0.28, 2000, 3900, 0.16), 0.55)),
        "hit/fighting": mix(thud(240, 0.14), noise(1700, 0.05, 1), at(0.08, thud(160, 0.24))),
        "hit/poison": blow(scattered(9, 0.38, 210, 480, 0.09, 1.7), at(0, noise(2500, 0.4, 2, 0.2), 0.25)),
        "hit/ground": mix(thud(130, 0.36), pulsing(noise((420, 160), 0.5, 1), 19)),
        "hit/flying": blow(pulsing(noise((1900, 700), 0.36, 3), 13)),
        "hit/psychic": blow(tone((620, 930, 700), 0.48, GLASS, 0.1, 0.07)),
        "hit/bug": blow(
            pulsing(tone((290, 350, 260), 0.34, REEDY, 0.1), 75), at(0, scattered(4, 0.14, 2000, 2800, 0.015))
        ),
        "hit/rock": blow(*(at(0.055 * n, knock(pitch), 0.8**n) for n, pitch in enumerate((380, 560, 300, 640, 450)))),
        "hit/ghost": blow(*(at(0, tone((p, p * 1.2, p * 0.7), 0.58, rise=0.3, waver=0.025), 0.5) for p in (440, 466))),
        "hit/dragon": blow(pulsing(tone((150, 210, 110), 0.52, REEDY, 0.15), 30), noise((900, 450), 0.5, 2, 0.15)),
        "hit/dark": blow(
            *(at(0, tone((p, p * 0.6), 0.42, REEDY), 0.6) for p in (196, 277)), noise((1400, 300), 0.2, 3)
        ),
        "hit/steel": blow(tone(610, 0.5, METAL)),
        "hit/fairy": blow(at(0, notes((19, 16, 24, 21, 28), 0.045, 0.22, ((1, 1),)), 0.7)),
        "condition/burn": mix(noise((700, 1500), 0.48, 1, 0.25), at(0, scattered(14, 0.45, 1500, 3400, 0.012), 0.8)),
        "condition/freeze": mix(notes((26, 23, 19, 14), 0.06, 0.3, ((1, 1),)), at(0, noise(3000, 0.45, 4, 0.4), 0.4)),
        "condition/paralysis": mix(*(at(0.14 * n, pulsing(tone((760, 560), 0.12, REEDY), 70)) for n in range(3))),
        "condition/poison": scattered(8, 0.42, 230, 520, 0.1, 1.7),
        "condition/sleep": notes((4, 0, -5), 0.19, 0.42, ((1, 1),)),
        "condition/confusion": tone((620, 900, 560, 840, 500), 0.58, rise=0.25, waver=0.04),
        "condition/good": notes((2, 9), 0.1, 0.3),
        "condition/bad": notes((-3, -9), 0.12, 0.3, REEDY),
        "condition/neutral": notes((2, 2), 0.1, 0.2, GLASS),
    }


def main() -> None:
    made = recipes()
    for name in SOUNDS:
        wanted = LOUDNESS + WIND_UP * name.startswith("move/")
        gain = 32767 * 10 ** ((wanted - loudness(made[name])) / 20)
        with wave.open(str(usual_file(name)), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(made[name])}h", *(round(sample * gain) for sample in made[name])))


if __name__ == "__main__":
    main()
