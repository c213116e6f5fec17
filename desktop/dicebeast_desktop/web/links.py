"""A campaign's tokens, devices and sharing options. They are kept in the user's data folder, never in the campaign."""

from collections.abc import Hashable
from functools import lru_cache
from hashlib import blake2b, sha256
from pathlib import Path
from secrets import token_urlsafe
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from dicebeast.campaign.campaign import Campaign
from dicebeast.exchange.files import write_file
from dicebeast.folders import data_folder

USUAL_PORT = 8643
Rolling = Literal["automatic", "tap", "type"]
_NOTE = "seating"  # names the file, so that seats follow a campaign that is moved or renamed


@lru_cache(maxsize=2048)
def _short_name(salt: str, subject: tuple[Hashable, ...]) -> str:
    return blake2b(ascii(subject).encode(), key=salt.encode()[:64], digest_size=6).hexdigest()


def new_token() -> str:
    return token_urlsafe(16)


class Device(BaseModel):
    """A browser that holds a seat, or has asked for one."""

    token: str = Field(default_factory=new_token)
    trainer: str  # a key from `trainers.py`
    name: str  # "iPhone"
    admitted: bool = False
    by_own_link: bool = False  # and not by the invitation


class Links(BaseModel):
    """All that lets someone in, and what the GM allows them."""

    invitation: str = Field(default_factory=new_token)
    watch: str = Field(default_factory=new_token)
    seats: dict[str, str] = {}  # each trainer's own link
    devices: list[Device] = []
    salt: str = Field(default_factory=new_token)
    address: str = ""  # the GM's choice; empty for the likeliest
    port: int = USUAL_PORT
    public: str = ""
    odds: bool = False
    rolling: Rolling = "automatic"
    let_through: bool = False  # players' changes to their teams need no approval

    @property
    def tokens(self) -> frozenset[str]:
        return frozenset([self.invitation, self.watch, *self.seats.values(), *(each.token for each in self.devices)])

    def device(self, token: str) -> Device | None:
        return next((device for device in self.devices if device.token == token), None)

    def seat_of(self, token: str) -> str:
        """The trainer whose own link this is, if any."""
        return next((trainer for trainer, own in self.seats.items() if own == token), "")

    def key(self, *subject: Hashable) -> str:
        """A short name for something, from which a page can learn nothing about it."""
        return _short_name(self.salt, subject)

    def retire(self) -> None:
        self.invitation, self.watch, self.seats, self.devices = new_token(), new_token(), {}, []


def load_links(campaign: Campaign) -> Links:
    """A campaign's saved links. A missing or damaged file gives fresh ones, which let in nobody who had the old."""
    try:
        return Links.model_validate_json(_path(campaign).read_bytes())
    except (OSError, ValidationError):
        return Links()


def save_links(campaign: Campaign, links: Links) -> None:
    write_file(_path(campaign), links.model_dump_json().encode())


def _path(campaign: Campaign) -> Path:
    if not campaign.note(_NOTE):
        campaign.set_note(_NOTE, new_token())
    folder = data_folder("seats")
    folder.chmod(0o700)
    return folder / f"{sha256(campaign.note(_NOTE).encode()).hexdigest()[:32]}.json"
