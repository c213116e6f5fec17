"""Dice that tumble, bounce and settle on the engine's result."""

from dicebeast_desktop.scene.dice.drawing import die_picture
from dicebeast_desktop.scene.dice.motion import ROLL_SECONDS
from dicebeast_desktop.scene.dice.throw import Throw
from dicebeast_desktop.scene.dice.tray import DiceTray

__all__ = ["ROLL_SECONDS", "DiceTray", "Throw", "die_picture"]
