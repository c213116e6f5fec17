"""The drawn portraits of creatures and people, which are all original."""

from dicebeast_desktop.show.portraits.figure_painter import BASELINE
from dicebeast_desktop.show.portraits.figures import drawn_portrait, portrait
from dicebeast_desktop.show.portraits.svg import portrait_svg
from dicebeast_desktop.show.portraits.traits import Face

__all__ = ["BASELINE", "Face", "drawn_portrait", "portrait", "portrait_svg"]
