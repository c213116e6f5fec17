"""A drawn portrait as an SVG file, for web pages. Portraits use only flat colours, paths and clips."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from dicebeast.battle.view_model import Look
from dicebeast_desktop.show.drawing import Fill, Group, Paint, Shape, Stroke, path_data
from dicebeast_desktop.show.portraits.figures import drawn_portrait
from dicebeast_desktop.show.portraits.traits import Face


@lru_cache(maxsize=128)
def portrait_svg(look: Look, face: Face = "calm") -> bytes:
    """The drawn figure, facing right, even if the Look has a picture."""
    drawing = drawn_portrait(look, face)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, drawing.box))}" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(_elements(drawing.shapes, count()))}</svg>'
    ).encode()


def _elements(shapes: tuple[Shape, ...], clip_ids: Iterator[int]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Fill(path, paint, _, even_odd):
                rule = ' fill-rule="evenodd"' * even_odd
                yield f'<path d="{path_data(path)}" {_paint("fill", paint)}{rule}/>'
            case Stroke(path, paint, width):
                yield f'<path d="{path_data(path)}" {_paint("stroke", paint)} stroke-width="{width:.2f}"/>'
            case Group(inner, matrix, clip):
                if clip:
                    name = f"c{next(clip_ids)}"
                    yield f'<clipPath id="{name}"><path d="{path_data(clip)}"/></clipPath><g clip-path="url(#{name})">'
                else:
                    yield f'<g transform="matrix({" ".join(f"{value:.4f}" for value in matrix)})">'
                yield from _elements(inner, clip_ids)
                yield "</g>"


def _paint(attribute: str, paint: Paint) -> str:
    assert isinstance(paint, str)
    opacity = f' {attribute}-opacity="{int(paint[1:3], 16) / 255:.2f}"' if len(paint) == 9 else ""
    return f'{attribute}="#{paint[-6:]}"{opacity}'
