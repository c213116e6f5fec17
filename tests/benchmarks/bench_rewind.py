"""A step, an undo and reopening, in the real window, at step 20 and at step 2,000 of one long battle."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from dicebeast.battle.rulings import SetHp
from dicebeast.battle.state import PROCEED
from dicebeast.campaign.campaign import Campaign
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.live.live_battle import LiveStatus
from dicebeast.systems import load_system
from dicebeast_desktop.shell.app import Application

RUNS = 15


def lengthen(battle, steps):
    """Everyone attacks, and the GM keeps them on their feet."""
    while battle.cursor < steps or not battle.turn or battle.turn.team:
        state, turn = battle.state, battle.turn
        if hurt := [fighter for fighter in state.fighters if fighter.hp < fighter.max_hp]:
            battle.take(SetHp(hurt[0].id, hp=hurt[0].max_hp))
        else:
            battle.take(battle.rules.legal(state, turn)[0] if turn else PROCEED, by_person=bool(turn))


def costs(app, controller, battle_id):
    def timed(do):
        start = time.perf_counter()
        do()
        app.processEvents()
        while app.window.workspace.page.panel.client.status is LiveStatus.PLAYING:
            app.processEvents()
        return time.perf_counter() - start

    def once():
        reopen = timed(lambda: controller.open_battle(battle_id))
        table = app.window.workspace.page.panel
        step = timed(lambda: table.client.rule(SetHp(0, hp=1)))
        return step, timed(table.undo_redo.undo), reopen

    return [statistics.median(times) * 1000 for times in zip(*(once() for _ in range(RUNS)), strict=True)]


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICEBEAST_DATA"] = folder
        app = Application(Path(folder) / "settings.ini")
        app.settings.speed = 0.0
        app.window.show()
        campaign = Campaign.create(Path(folder) / "long.dicebeast", load_system("same"))
        controller = app.window.show_campaign(campaign).controller
        figures = []
        for steps in (20, 2000):
            battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="1")
            lengthen(battle, steps)
            figures.append(costs(app, controller, battle.id))
        for name, early, late in zip(("A step", "An undo", "Reopening"), *figures, strict=True):
            print(f"{name}: {early:.1f} ms at step 20, {late:.1f} ms at step 2,000, {late / early:.2f}x (target: 2x)")
        app.window.close()


if __name__ == "__main__":
    main()
