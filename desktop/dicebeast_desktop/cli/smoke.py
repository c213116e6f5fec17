"""dicebeast --smoke-test: a whole starter battle in the real window."""

import time
from pathlib import Path

from dicebeast.dice.formula import parse
from dicebeast.errors import DicebeastError
from dicebeast.live.live_battle import LiveStatus
from dicebeast.words import counted
from dicebeast_desktop.cli.temporary_app import temporary_app
from dicebeast_desktop.pages.battle.button_odds import ButtonOdds
from dicebeast_desktop.pages.battle.page import BattlePage
from dicebeast_desktop.pages.battle.panel import BattlePanel
from dicebeast_desktop.shell.app import Application

PATIENCE_SECONDS = 300


def smoke_test(picture: Path, system: str) -> None:
    parse("3d6 + 2")  # nothing else here loads the formula parser, which a build could lack
    errors: list[BaseException] = []
    with temporary_app(errors.append) as app:
        app.settings.show_hints = False
        app.window.resize(1440, 900)  # offscreen, the screen is smaller than any that is supported
        app.window.try_battle(system)
        page = app.window.workspace.page if app.window.workspace else None
        if not (isinstance(page, BattlePage) and page.panel):
            raise DicebeastError("The starter battle did not open.")
        _play(app, page.panel, picture, errors)
        print(f"The starter battle ended after {counted(page.panel.battle.state.round, 'round')}.")


def _play(app: Application, panel: BattlePanel, picture: Path, errors: list[BaseException]) -> None:
    battle, client = panel.battle, panel.client
    give_up = time.monotonic() + PATIENCE_SECONDS
    decisions = 0
    while client.status is not LiveStatus.OVER:
        app.processEvents()
        if errors:
            raise DicebeastError(f"The smoke test met an error: {errors[0]!r}.")
        if time.monotonic() > give_up:
            raise DicebeastError("The starter battle did not end.")
        if client.status is LiveStatus.CHOOSING and (turn := battle.turn):
            decisions += 1
            # Each picture replaces the last, so that even the shortest fight leaves one.
            if decisions <= 3:
                while any(odds.background.busy for odds in panel.findChildren(ButtonOdds)):
                    app.processEvents()
                    time.sleep(0.005)
                app.processEvents()
                if not app.window.grab().save(str(picture), "PNG"):
                    raise DicebeastError(f"The picture could not be saved as “{picture}”.")
            client.choose(battle.suggestion(turn))
        elif client.status is LiveStatus.PAUSED:
            client.resume()
        elif client.status is LiveStatus.HANDOVER:
            client.run(client.live.hand_over)
