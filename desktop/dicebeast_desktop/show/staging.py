"""What a screen asks of its scripts: its size, its look, and what it leaves out."""

from dataclasses import dataclass

from dicebeast.live.chat_menu import ChatMenu
from dicebeast_desktop.show.palette import BOARD, SIDES

USUAL_TEXT = 14  # pixels


@dataclass(frozen=True)
class Staging:
    """The options for one screen. The defaults suit any 16:9 screen of the audience's."""

    size: tuple[int, int] = (1280, 720)  # in pixels. For the audience only its shape matters
    audience: bool = True  # at the GM's desk, a larger window gives the scene more room and not only larger text
    text_size: int = USUAL_TEXT
    cards: bool = True  # off for a small screen that shows names, HP and the caption itself
    backdrop: bool = True
    backdrop_picture: str = ""  # the id of a user's picture, in place of the encounter's backdrop
    missing_pictures: frozenset[str] = frozenset()  # that cannot be shown, and give way to drawn portraits
    key_colour: str = ""  # of the chroma key that it is shown on, where nothing can be half seen through
    side_colours: tuple[str, str] = SIDES
    dice_colours: tuple[str, str] = SIDES
    tray_colour: str = BOARD.accent  # of dice that are rolled outside the battle
    logo: str = ""  # the id of a user's picture
    font: str = ""  # a family's name, in place of the player's own
    menu: ChatMenu | None = None  # shown in place of the caption
    reduced_motion: bool = False
    idle_motion: bool = False  # creatures breathe and rain falls between steps too
    speed: float = 1  # at which it will be played, so that flashes can be kept apart
    targets: tuple[int, ...] = ()  # the fighters that can be picked, numbered from 1 in this order
    acting: int | None = None  # whose turn to mark, in place of the view's own
