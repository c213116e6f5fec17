"""The colours, proportions and features that a Look stands for."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2s
from math import log2
from typing import Literal, TypeVar

from dicebeast.battle.view_model import Look
from dicebeast_desktop.show.colours import mix
from dicebeast_desktop.show.portraits.palettes import (
    INK,
    IVORY,
    PLAIN_ORNAMENTS,
    named_colour,
    shadowed,
    shifted,
    type_style,
)

T = TypeVar("T")
Face = Literal["calm", "hurt", "fainted", "asleep"]
_PLAINEST_TYPES = {"flying": 1, "normal": 2}
_MILD_BODIES = ("puff", "moth")
_DOMINANT_BODIES = ("bug", "spirit", "bird")  # a type that always has one of these shows it even in second place


class Traits:
    """One creature's traits. Each is a hash of its name and the Look, so adding one disturbs no other."""

    def __init__(self, look: Look, face: Face = "calm") -> None:
        self._look, self.face = look, face
        self.features, self.height = look.features, look.height
        # A sheet that names a skin describes a known creature, so chance adds nothing that could pass for another.
        self.literal = self.shows("fur", "scales", "smooth", "carapace") and not look.varied
        self.colour, self.trim = named_colour(look.colour), named_colour(look.trim)  # empty: left to chance
        self.stage = min(2, max(0, look.stage))
        self.bulk, self.power, self.speed = (min(1.0, max(0.0, share)) for share in look.physique)
        self.types = [name.casefold() for name in look.types]
        names = look.types[:2] or ("",)
        self._styles = first, last = type_style(names[0]), type_style(names[-1])
        coat = "#" + self.word("coat", first.coats)
        coat = mix(self.colour, coat, 0.1) if self.colour else coat  # so that not all red creatures are one red
        self.coat = shifted(
            coat, (self.fraction("hue") + self.fraction("hue", own=True) - 1) * 0.025, -0.03 * self.stage
        )
        self.far = shadowed(self.coat)
        self.deep = mix(shifted(self.coat, -0.02, -0.14), INK, 0.14)
        self.belly = mix(self.coat, IVORY, 0.78)
        self.motif, self.second_motif = self.word("motif", first.motifs), self.word("motif", last.motifs)
        self.accent, self.second_accent = (self.trim or "#" + self.word("accent", s.accents) for s in (first, last))
        self.stout = self.bulk - self.speed > 0.42 and self.bulk > 0.6
        self.head_size = 1.12 - 0.13 * self.stage + 0.1 * self.fraction("head size", own=True)
        self.fierce = self.power + 0.08 * self.stage > 0.7 and not self.has("fairy") and look.body not in _MILD_BODIES
        if self.height:
            self.head_size = min(1.2, max(0.78, 1 - 0.11 * log2(self.height)))
        if self.literal:
            self._choose_plain_ornament()

    def _choose_plain_ornament(self) -> None:
        """Picks an ornament for a species whose sheet gives its shape. Only its most distinctive type adds one."""
        name = min(self.types, key=lambda name: _PLAINEST_TYPES.get(name, 0), default="normal")
        style = type_style(name)
        motif, accent = PLAIN_ORNAMENTS.get(name, (self.word("motif", style.motifs), "#" + style.accents.split()[0]))
        self.motif = self.second_motif = motif
        shade = mix(self.coat, IVORY, 0.55) if motif == "feather" else self.deep
        self.accent = self.second_accent = self.trim or accent or shade

    def fraction(self, trait: str, own: bool = False) -> float:
        """A trait as a number from 0 to 1. An evolution line shares it, unless it is the species' `own`."""
        source = f"{self._look.seed} own {trait}" if own else f"{self._look.family} {trait}"
        return int.from_bytes(blake2s(source.encode(), digest_size=4).digest()) / 2**32

    def pick(self, trait: str, choices: Sequence[T], own: bool = False) -> T:
        return choices[int(self.fraction(trait, own) * len(choices))]

    def word(self, trait: str, choices: str, own: bool = False) -> str:
        return self.pick(trait, choices.split(), own)

    def has(self, *types: str) -> bool:
        return any(name in self.types for name in types)

    def shows(self, *features: str) -> bool:
        return any(feature in self.features for feature in features)

    def by_skin(self, **choices: str) -> str:
        """The choices that suit its skin, or "" if its features name none of these."""
        return next((choices[feature] for feature in self.features if feature in choices), "")

    def fitting_body(self) -> str:
        first, last = self._styles
        if first.bodies in _DOMINANT_BODIES:
            return first.bodies
        if last.bodies in _DOMINANT_BODIES and self.types[0] in ("normal", "dark", "poison", "rock", "steel"):
            return last.bodies
        weights = {body: float(count) for body, count in Counter(first.bodies.split()).items()}
        heavy = self.bulk - self.speed
        for body, lean in (("golem", heavy), ("shell", heavy), ("bird", -heavy), ("serpent", -heavy)):
            if body in weights:
                weights[body] *= 1 + 0.8 * lean
        # A weighted draw that seldom changes its answer when the weights move, so a line keeps its body.
        return max(weights, key=lambda body: self.fraction(body) ** (1 / weights[body]))
