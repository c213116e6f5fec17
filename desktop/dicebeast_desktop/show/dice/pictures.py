"""One die as a drawing: at rest on a number, or in one of the poses of its tumble."""

import math
from functools import cache, lru_cache

from dicebeast_desktop.show.dice.markings import RADIUS, UNKNOWN, Die, disc_marking, face_marking, shade
from dicebeast_desktop.show.dice.solids import Face, Solid, solid
from dicebeast_desktop.show.dice.vectors import Rotation, combined, dot, outline, rotated, rotation_about, unit
from dicebeast_desktop.show.drawing import Drawing, Fill, Group, Linear, Radial, Shape, Stroke
from dicebeast_desktop.show.geometry import Box, Matrix, Path, Point, polygon, rounded_polygon

REACH = 1.2  # no corner is ever further from a die's centre, in radii
POSES = 16  # in one turn of a tumble
_BOX = Box.around(0, 0, 2 * REACH * RADIUS, 2 * REACH * RADIUS)
_LIGHT = unit((-0.42, -0.62, 0.66))
_BEVEL = 0.022
_SMALL_NUMERAL = 1.35
_ROLLING_AXIS, _FLIPPING_AXIS = (-0.45, 0.75, 0.5), (1, 0.18, 0.08)
_GLOSS = Radial(-22, -30, 85, ((0, "#46ffffff"), (0.42, "#00ffffff"), (0.43, "#00000014"), (1, "#50000014")))


@lru_cache(maxsize=256)
def resting(die: Die, number: int, small: bool = False) -> Drawing:
    """A die that shows `number`, upright and facing the viewer. A `small` one has only that numeral, and larger."""
    shape = solid(die.sides)
    rotation = shape.resting(number)
    gloss = Fill(_silhouette(shape, rotation, fine=True), _GLOSS)
    if shape.is_disc:
        return Drawing(_BOX, (*_disc(die, rotation, number), gloss))
    front = shape.face_of(number)
    others = [] if small or number == UNKNOWN else [face for face in shape.faces if face is not front]
    height = shape.numeral * RADIUS * (_SMALL_NUMERAL if small and die.sides > 6 else 1)
    result = Group(face_marking(die, number, height, fine=True), _onto(front, rotation))
    return Drawing(_BOX, (*_polyhedron(die, rotation, others, at_rest=True), gloss, result))


@lru_cache(maxsize=12 * POSES)
def tumbling(die: Die, pose: int) -> Drawing:
    """A die that is `pose` steps into a turn which begins and ends as it will rest. No pose tells its result."""
    shape = solid(die.sides)
    turn = rotation_about(_FLIPPING_AXIS if shape.is_disc else _ROLLING_AXIS, 360 * pose / POSES)
    rotation = combined(shape.resting(1), turn)
    # The result takes the place of the face that the turn ends on, so close to the end that face is blank.
    blank = shape.face_of(1) if pose in (POSES - 1, 0, 1) else None
    if shape.is_disc:
        return Drawing(_BOX, _disc(die, rotation, _front(shape, rotation).number if die.coin and not blank else None))
    return Drawing(_BOX, _polyhedron(die, rotation, [face for face in shape.faces if face is not blank], False))


def _front(shape: Solid, rotation: Rotation) -> Face:
    return max(shape.faces, key=lambda face: dot(rotation[2], face.normal))


def _polyhedron(die: Die, rotation: Rotation, numbered: list[Face], at_rest: bool) -> tuple[Shape, ...]:
    """A solid die, lit from the upper left. At rest its numbers are faint, to leave the result to be read."""
    shape, colour = solid(die.sides), die.colour
    edges = tuple((at, shade(colour, light)) for at, light in ((0, 0.75), (0.45, 0.42), (0.75, 0), (1, -0.35)))
    silhouette = _silhouette(shape, rotation, at_rest)
    shapes: list[Shape] = [
        Stroke(silhouette, shade(colour, -0.75), 2.6),  # keeps it apart from a backdrop of its own colour
        Fill(silhouette, Linear(-30, -42, 30, 42, edges)),
    ]
    for face in shape.faces:
        facing = dot(rotation[2], face.normal)
        if facing < 0.06:
            continue
        onto = _onto(face, rotation)
        panel = _snapped(_panel(die.sides).mapped(onto), at_rest)
        beyond = dot(rotated(rotation, face.normal), _LIGHT) - _LIGHT[2]  # a face square on has the die's own colour
        shapes.append(Fill(panel, shade(colour, beyond * 0.56 if beyond < 0 else beyond * 0.3 + beyond**3 * 6)))
        if facing > 0.4 and face in numbered:
            height = shape.numeral * RADIUS * (0.76 if die.sides > 8 else 0.95)
            opacity = round(min(1, (facing - 0.3) * 4) * (0.2 if at_rest else 0.9), 1)
            shapes.append(Group(face_marking(die, face.number, height, fine=False), onto, opacity=opacity))
    return tuple(shapes)


def _disc(die: Die, rotation: Rotation, number: int | None) -> tuple[Shape, ...]:
    shape = solid(die.sides)
    face = _front(shape, rotation)
    size = math.hypot(*face.corners[0])
    silhouette = _silhouette(shape, rotation, fine=True)
    return (
        Stroke(silhouette, shade(die.colour, -0.75), 2.6),
        Fill(silhouette, shade(die.colour, -0.4)),
        Group(disc_marking(die, number), _onto(face, rotation).scaled(size, size)),
    )


def _onto(face: Face, rotation: Rotation) -> Matrix:
    """The transform from a face's own plane to the drawing."""
    across, down, _ = rotation
    turn = (round(dot(axis, along), 2) for along in (face.right, face.down) for axis in (across, down))
    return Matrix(*turn, *(round(dot(axis, face.centre) * RADIUS, 1) for axis in (across, down)))


@cache
def _panel(sides: int) -> Path:
    """A face, drawn a little small so that the body shows round it as a bevel. All of a die's faces are alike."""
    shape = solid(sides)
    corners = shape.faces[0].corners
    inradius = min(
        abs(x * by - y * bx) / math.hypot(bx - x, by - y)
        for (x, y), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    size = RADIUS * (1 - (_BEVEL + shape.rounding**2 * 0.5) / inradius)
    inset = [(x * size, y * size) for x, y in corners]
    return polygon(*inset) if len(shape.faces) > 6 else rounded_polygon(inset, shape.rounding * RADIUS * 0.8)


def _silhouette(shape: Solid, rotation: Rotation, fine: bool) -> Path:
    corners: list[Point] = outline(
        (dot(rotation[0], vertex) * RADIUS, dot(rotation[1], vertex) * RADIUS) for vertex in shape.vertices
    )
    rounded = shape.rounding and (fine or len(shape.faces) <= 6)
    return _snapped(rounded_polygon(corners, shape.rounding * RADIUS * 0.8) if rounded else polygon(*corners), fine)


def _snapped(path: Path, fine: bool) -> Path:
    """The path with short numbers, since phones are sent every pose. In motion, a whole unit is fine enough."""
    places = 1 if fine else 0
    return Path(path.commands, tuple([(round(x, places), round(y, places)) for x, y in path.points]))
