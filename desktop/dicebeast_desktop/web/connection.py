"""One page's connection, as both the server's thread and the campaign's know it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dicebeast_desktop.web.board_data import Data
from dicebeast_desktop.web.links import Device

_DEVICES = {
    "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows PC",
    "Macintosh": "Mac or iPad", "Linux": "Linux PC",
}  # fmt: skip


@dataclass(eq=False)
class Connection:
    """One page's connection. Only the campaign's thread changes it."""

    link: str  # the token in its address
    browser: str = ""  # its User-Agent
    device: Device | None = None
    calm: bool = False  # it asks for reduced motion
    welcomed: bool = False  # it has had its first view
    told: dict[str, Data] = field(default_factory=dict)  # the last message of each type that is sent only on a change

    @property
    def seated(self) -> bool:
        return bool(self.device and self.device.admitted)

    @property
    def device_name(self) -> str:
        return next((name for word, name in _DEVICES.items() if word in self.browser), "Browser")


class Delivery(NamedTuple):
    """A message for a page."""

    to: Connection
    text: str | None  # None closes the connection
