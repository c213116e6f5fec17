"""The fight of a scene: who takes part, and what the scene keeps of it."""

from collections.abc import Sequence

from dicebeast.battle.battle import Battle
from dicebeast.battle.state import AWAY, HOME, NOBODY
from dicebeast.campaign.edits import Edit
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter, Lineup, Recruit, Team
from dicebeast.content.journal import Entry
from dicebeast.content.records import Creature
from dicebeast.words import counted, listed, some

LOOT = "loot"  # the field of a creature that lists it, in the systems that have any


def scene_fight(scene: Entry, heroes: Lineup, foes: Sequence[Recruit], surprised: int | None) -> Encounter:
    """The computer plays the foes, so that nobody rolls against themselves."""
    away = Lineup(teams=(Team(recruits=tuple(foes), player="greedy"),) if foes else ())
    return Encounter(name=scene.result[:60] or "A scene", home=heroes, away=away, surprised=surprised)


def scene_of(content: Content, battle: Battle) -> Entry | None:
    """The scene that a battle was started from."""
    return next((entry for entry in content.all(Entry) if entry.topic == "scene" and entry.battle == battle.id), None)


def with_result(scene: Entry, battle: Battle) -> Entry:
    """The scene with how its battle ended; while that is under way, with nothing."""
    state, names = battle.state, [entrant.name for entrant in battle.setup.entrants]
    if not state.outcome:
        return scene.changed(outcome="", won=False)
    winner, how = state.outcome
    foes = some((names[each.id] for each in state.fighters if each.side == AWAY), 4)
    verdict = {HOME: "Won against", AWAY: "Fled from" if how == "flight" else "Lost to", NOBODY: "Drew with"}[winner]
    said = [f"{verdict} {foes} in {counted(state.round, 'round')}."]
    heroes = [each for each in state.fighters if each.side == HOME]
    if fallen := [names[each.id] for each in heroes if not each.hp]:
        said.append(f"{listed(fallen)} fell.")
    if wounded := [names[each.id] for each in heroes if 0 < each.hp < each.max_hp]:
        said.append(f"{listed(wounded)} {'was' if len(wounded) == 1 else 'were'} wounded.")
    return scene.changed(outcome=" ".join(said), won=winner == HOME)


def take_loot(scene: Entry, finder: Creature, found: str) -> Edit:
    """Adds a find to a creature's loot and to the scene."""
    loot = f"{getattr(finder, LOOT)}\n{found}".strip()
    finds = (*scene.loot, f"{finder.name} took: {found}")
    return Edit(f"Give {finder.name} loot", [finder.changed(**{LOOT: loot}), scene.changed(loot=finds)])
