"""The shapes that backdrops are painted with: skies, hills, trees and lights."""

from collections.abc import Iterator
from math import pi, sin
from random import Random

from dicebeast_desktop.show.colours import faded
from dicebeast_desktop.show.drawing import Fill, Linear, Radial, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, ellipse, line, polygon, rectangle
from dicebeast_desktop.show.layout import HORIZON

HEIGHT = 100
LINE = HEIGHT * HORIZON


class Scenery:
    """Gathers the shapes of a backdrop 100 high and `width` wide. It is seeded, so it is the same each time."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.shapes: list[Shape] = []
        self.between = Random(7).uniform

    def wash(self, top: float, bottom: float, *colours: str) -> None:
        self.shapes.append(Fill(rectangle(Box(-1, top, self.width + 2, bottom - top)), _fade(top, bottom, *colours)))

    def block(self, x: float, y: float, w: float, h: float, colour: str) -> None:
        self.shapes.append(Fill(rectangle(Box(x, y, w, h)), colour))

    def shape(self, colour: str, *points: tuple[float, float]) -> None:
        self.shapes.append(Fill(polygon(*points), colour))

    def oval(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        if abs(across - down) < 0.1:  # as a dot, a circle is a third as long to send
            self.shapes.append(Stroke(line((x - 0.06, y), (x + 0.06, y)), colour, 2 * down))
        else:
            self.shapes.append(Fill(ellipse(x, y, across, down), colour))

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 0.6) -> None:
        stops = (0, faded(colour, strength)), (0.4, faded(colour, strength * 0.35)), (1, faded(colour, 0))
        self.shapes.append(Fill(ellipse(x, y, radius), Radial(x, y, radius, stops)))

    def sun(self, x: float, y: float, radius: float, colour: str) -> None:
        self.glow(x, y, radius * 6, colour)
        self.oval(x, y, radius, radius, colour)

    def along(self, least: float, most: float) -> Iterator[float]:
        """Places across the whole width, unevenly spaced."""
        x = -self.between(0, least)
        while x < self.width + most:
            yield x
            x += self.between(least, most)

    def scatter(self, count: int, top: float, bottom: float) -> Iterator[tuple[float, float, float]]:
        """Places, each with a size that grows towards the bottom."""
        for _ in range(count):
            depth = self.between(0, 1)
            yield self.between(0, self.width), top + (bottom - top) * depth, 0.4 + depth

    def specks(self, count: int, top: float, bottom: float, size: float, colour: str) -> None:
        for x, y, _ in self.scatter(count, top, bottom):
            radius = size * self.between(0.4, 1)
            self.oval(x, y, radius, radius, faded(colour, self.between(0.35, 0.95)))

    def hills(self, base: float, height: float, length: float, top: str, bottom: str) -> None:
        phase = self.between(0, 2 * pi)
        crest = [
            (x, base - height * (0.5 + 0.35 * sin(x / length + phase) + 0.15 * sin(x / length * 2.3 + phase * 3)))
            for x in range(-1, int(self.width) + 4, 2)
        ]
        outline = polygon(*crest, (self.width + 2, HEIGHT + 1), (-1, HEIGHT + 1))
        self.shapes.append(Fill(outline, _fade(base - height, HEIGHT, top, bottom)))

    def peaks(self, height: float, colour: str, cap: str = "") -> None:
        for x in self.along(height * 0.8, height * 1.5):
            tall = height * self.between(0.55, 1)
            wide, top = tall * 1.35, LINE - tall
            self.shape(colour, (x - wide, LINE + 1), (x, top), (x + wide, LINE + 1))
            if cap:
                edge = ((0.35, 0.35), (0.16, 0.29), (0.04, 0.42), (-0.12, 0.28), (-0.35, 0.35))
                self.shape(cap, (x, top), *((x + wide * dx, top + (tall + 1) * dy) for dx, dy in edge))
            shade = (x + wide * 0.1, top + tall * 0.4), (x - wide * 0.04, top + tall * 0.6), (x + wide * 0.2, LINE + 1)
            self.shape(faded("#141838", 0.17), (x, top), *shade, (x + wide, LINE + 1))

    def pines(self, base: float, height: float, colour: str, spacing: float) -> None:
        for x in self.along(spacing * 0.3, spacing * 1.7):
            tall = height * self.between(0.6, 1)
            for tier in range(3):
                foot, half = base - tall * tier * 0.24, tall * (0.27 - tier * 0.055)
                self.shape(colour, (x - half, foot), (x, foot - tall * 0.52), (x + half, foot))

    def clouds(self, top: float, bottom: float, colour: str) -> None:
        for x in self.along(30, 55):
            y, size = self.between(top, bottom), self.between(2.2, 4)
            for dx, dy, across, down in ((0, 0, 3.2, 0.65), (-1.1, -0.5, 1.1, 0.85), (0.5, -0.8, 1.35, 1.2)):
                self.oval(x + dx * size, y + dy * size, across * size, down * size, colour)

    def patches(self, colour: str, opacity: float, top: float = LINE + 6) -> None:
        for x, y, size in self.scatter(22, top, HEIGHT):
            self.oval(x, y, 10 * size, 1.1 * size, faded(colour, opacity))

    def tufts(self, colour: str) -> None:
        blades = ((-0.9, 0), (-1.4, -1.8), (-0.35, -0.7), (0, -2.6), (0.35, -0.7), (1.4, -1.9), (0.9, 0))
        for x, y, size in self.scatter(45, LINE + 6, HEIGHT):
            self.shape(colour, *((x + dx * size * 0.8, y + dy * size * 0.8) for dx, dy in blades))

    def beam(self, source: float, target: float, spread: float, colour: str) -> None:
        outline = polygon((source - 2, 0), (source + 2, 0), (target + spread, 85), (target - spread, 85))
        self.shapes.append(Fill(outline, _fade(0, 85, faded(colour, 0.24), faded(colour, 0))))


def _fade(top: float, bottom: float, *colours: str) -> Linear:
    return Linear(
        0, top, 0, bottom, tuple((index / (len(colours) - 1), colour) for index, colour in enumerate(colours))
    )
