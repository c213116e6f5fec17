"""dicebeast --self-check: tries the parts that a frozen app could lack and that no other command reaches."""

import asyncio
import pkgutil
import socket
import traceback
from array import array
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from importlib import import_module
from threading import Event
from urllib.parse import urljoin, urlsplit

from aiohttp import ClientSession
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QImageReader
from PySide6.QtWidgets import QApplication, QMenu, QWidget

import dicebeast
import dicebeast_desktop
from dicebeast.battle.state import PROCEED
from dicebeast.campaign import migrations, tables
from dicebeast.campaign.connections import connect, table_names
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.errors import DicebeastError
from dicebeast.exchange import files
from dicebeast.lab.workers import Work
from dicebeast.systems import SYSTEMS
from dicebeast.words import counted, listed
from dicebeast_desktop.cli.temporary_app import temporary_app
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.scene.portraits.pictures import decode
from dicebeast_desktop.scene.sound.files import seconds_in
from dicebeast_desktop.scene.sound.mixer import Samples, feed_device
from dicebeast_desktop.shell.licences import licences
from dicebeast_desktop.shell.window import MainWindow
from dicebeast_desktop.show.sounds import SOUNDS, sound_data
from dicebeast_desktop.show.staging import Staging
from dicebeast_desktop.stage.clips.film import Film, moments_of
from dicebeast_desktop.stage.invite.invitation import invitation_of
from dicebeast_desktop.web.serving import LOOPBACK

PICTURE_FORMATS = {"gif", "ico", "jpeg", "png", "svg", "webp"}


def self_check() -> None:
    # The system's own file choosers are not widgets, so they could not be seen or closed from here.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    check = WindowCheck()
    with temporary_app(check.note) as app:
        check.attempt("Importing", _import_everything)
        check.attempt("The migration", _migrate)
        check.attempt("Pictures, encodings and licences", _check_files)
        for system in SYSTEMS:
            check.attempt(SYSTEMS[system].name, partial(check.visit, app.window, system))
        check.attempt("A sound", lambda: _play_sound(check.controller))
        check.attempt("A clip", lambda: _make_clips(check.controller))
        check.attempt("The overlay", lambda: _watch_overlay(check.controller))
        check.attempt("The seats", lambda: _fetch_seat(check.controller))
    if check.errors:
        raise DicebeastError("\n".join(["The self-check failed.", *check.errors]))


class WindowCheck:
    """Goes through every page and menu item, and notes each fault instead of stopping at the first."""

    controller: CampaignController

    def __init__(self) -> None:
        self._doing = ""
        self.errors: list[str] = []

    def attempt(self, doing: str, step: Callable[[], str | None]) -> None:
        self._doing = doing
        try:
            said = step()
            QApplication.processEvents()
        except Exception as error:
            self.note(error)
        else:
            if said:
                print(said)

    def visit(self, window: MainWindow, system: str) -> str:
        name = SYSTEMS[system].name
        window.try_battle(system)
        if not (workspace := window.workspace):
            raise DicebeastError("The starter battle did not open.")
        self.controller = workspace.controller
        self.controller.failed.connect(self.note)
        invitation_of(self.controller).set_options(address=LOOPBACK)  # a check must open nothing to the network
        items = list(_menu_items(window.menuBar()))
        for item in items:
            self.attempt(f"{name}, {item.iconText()}", partial(_use, window, item))
        for title in workspace.entries:
            self.attempt(f"{name}, the {title} page", partial(workspace.show_page, title))
        return f"{name}: opened {counted(len(workspace.pages), 'page')} and used {counted(len(items), 'menu item')}."

    def note(self, error: BaseException) -> None:
        where = traceback.extract_tb(error.__traceback__)[-1:]
        self.errors.append(f"{self._doing}: {error!r}" + "".join(f" at {at.filename}:{at.lineno}" for at in where))


def _use(window: MainWindow, item: QAction) -> None:
    item.trigger()
    QApplication.processEvents()
    opened = [shown for shown in QApplication.topLevelWidgets() if shown.isVisible() and shown is not window]
    if item.text().endswith("…") and not opened:
        raise DicebeastError("Nothing opened.")
    for shown in opened:
        shown.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _menu_items(menu: QWidget) -> Iterator[QAction]:
    """Every menu item that can be chosen, except the settings and those that close something."""
    endings = ("Close Window", "Close Campaign", "Quit")
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            yield from _menu_items(inner)
        elif action.text() and action.isEnabled() and not action.isCheckable() and action.iconText() not in endings:
            yield action


def _import_everything() -> str:
    packages = (dicebeast, dicebeast_desktop)
    names = [module.name for each in packages for module in pkgutil.walk_packages(each.__path__, f"{each.__name__}.")]
    # Only Alembic can run its env.py.
    modules = [import_module(name) for name in names if name != f"{migrations.__name__}.env"]
    return f"Imported {counted(len(modules), 'module')}."


def _migrate() -> str:
    with closing(connect()) as sqlite:
        migrations.lay_out(sqlite, version=1)
        migrations.upgrade(sqlite)
        if missing := set(tables.metadata.tables) - set(table_names(sqlite)):
            raise DicebeastError(f"It did not make {listed(sorted(missing))}.")
    return f"Alembic took an empty campaign from format 1 to format {tables.FORMAT_VERSION}."


def _check_files() -> str:
    readable = {name.toStdString() for name in QImageReader.supportedImageFormats()}
    if missing := PICTURE_FORMATS - readable:
        raise DicebeastError(f"Qt cannot read {listed(sorted(missing))}.")
    table = "имя,тип\nЧармандер,Огонь\nБульбазавр,Трава и яд\n"
    if files.decode(table.encode("cp1251")) != table:
        raise DicebeastError("chardet did not know a table saved by Russian Windows.")
    texts = licences()
    if blank := [title for title, text in texts.items() if not text]:
        raise DicebeastError(f"There is no licence for {listed(blank)}.")
    return f"Qt reads {listed(sorted(PICTURE_FORMATS))}. About has {counted(len(texts), 'licence')}."


def _play_sound(controller: CampaignController) -> str:
    """Plays a sound through the null device, which calls back into Python as a real one does."""
    if silent := [name for name in SOUNDS if not seconds_in(sound_data(controller.campaign, name) or b"", 0)]:
        raise DicebeastError(f"There is no sound for {listed(silent)}.")
    asked = Event()

    def silence(frames: int) -> Samples:
        asked.set()
        return array("f")

    feed_device(silence, partial(asked.wait, 20))
    if not asked.is_set():
        raise DicebeastError("The device never asked for samples.")
    return f"miniaudio decoded {counted(len(SOUNDS), 'sound')}, and its device asked for samples."


def _make_clips(controller: CampaignController) -> str:
    from dicebeast_desktop.stage.clips.encoding import GIF, WEBP, encode_clip

    battle = controller.campaign.battles.start(controller.campaign.get(Encounter, FIRST_BATTLE))
    while not (moments := moments_of(battle)):
        turn = battle.turn
        battle.take(battle.rules.legal(battle.state, turn)[0] if turn else PROCEED)
    film = Film(moments[:1], Staging(speed=8), controller.campaign.picture)
    for kind in (GIF, WEBP):
        if len(decode(encode_clip(film, kind, Work())).frames) < 2:
            raise DicebeastError(f"The {kind} does not move.")
    return "Pillow made a GIF and a WebP, and Qt read their frames."


def _watch_overlay(controller: CampaignController) -> str:
    from dicebeast_desktop.stage.controller import stream_of

    # Not the usual port, which a Dicebeast that is open may have.
    with socket.create_server(("127.0.0.1", 0)) as spare:
        controller.settings.overlay_port = spare.getsockname()[1]
    overlay = stream_of(controller).overlay
    overlay.start()
    address = urlsplit(overlay.address())
    assert controller.battle
    fighter = controller.battle.view.names[0]
    for path, expected in (("", "<html"), ("overlay.js", "function"), ("events", fighter)):
        with closing(HTTPConnection(address.netloc, timeout=20)) as connection:
            connection.request("GET", address.path + path)
            with connection.getresponse() as answer:
                text = answer.readline() if path == "events" else answer.read()
        if expected.encode() not in text:
            raise DicebeastError(f"Its “{path}” did not have “{expected}”.")
    return "The overlay served its page and the battle."


def _fetch_seat(controller: CampaignController) -> str:
    """Invite Players has been chosen from the menu, so the server is on."""
    invitation = invitation_of(controller)
    assert controller.battle
    watching = _watch(invitation.link(invitation.links.watch), controller.battle.view.names[0])
    with ThreadPoolExecutor(1) as thread:
        phone = thread.submit(asyncio.run, asyncio.wait_for(watching, 60))
        while not wait([phone], timeout=0.01).done:
            QApplication.processEvents()  # seats are answered on the window's thread
        phone.result()
    return "A seat was served its page, and the battle over a WebSocket."


async def _watch(link: str, fighter: str) -> None:
    """Listens as a phone does, until a message names this fighter."""
    async with ClientSession() as session:
        async with session.get(link) as page:
            if "<html" not in await page.text():
                raise DicebeastError("Their page was not served.")
        async with session.ws_connect(urljoin(link, "socket")) as seat:
            await seat.send_json({"type": "hello", "device": ""})
            while fighter not in await seat.receive_str():
                pass
