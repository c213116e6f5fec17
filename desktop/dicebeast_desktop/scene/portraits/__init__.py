"""Portraits: the user's own picture where there is one, otherwise an original drawing."""

from dicebeast_desktop.scene.portraits.cache import Pictures, decoded_picture, is_animated, portrait
from dicebeast_desktop.scene.portraits.looks import look_for
from dicebeast_desktop.scene.portraits.pictures import read_picture
from dicebeast_desktop.show.portraits import BASELINE

__all__ = ["BASELINE", "Pictures", "decoded_picture", "is_animated", "look_for", "portrait", "read_picture"]
