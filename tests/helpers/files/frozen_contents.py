"""What a frozen file holds and how its battles play on, as JSON.

The version that froze a file stores this beside it, and every later version must read the same from it.
"""

import gzip
import hashlib
import json
import random
import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from dicebeast import Campaign, load_system
from dicebeast.battle.audience import audience_of
from dicebeast.between_battles.aftermath import Aftermath
from dicebeast.between_battles.draft import Draft
from dicebeast.campaign.file import REVISION
from dicebeast.campaign.pictures import pictures_of
from dicebeast.live.saved_place import load_place
from dicebeast_desktop.cli import main
from helpers.battles.wording import as_released

FROZEN = Path(__file__).parents[2] / "frozen"
# Enough for a battle to use what it was paused in. tests/recorded compares whole battles.
STEPS_PLAYED_ON = 24

# The attributes that are compared. Naming them lets later versions add others.
ACTION = "verb actor what target amount stance"
EVENT = "kind actor target what amount hp tone"
STORED_EVENT = f"{EVENT} verdict without_figures animation in_silhouette"
FIGHTER = "id side team hp max_hp place slot conditions buffs meters marks tags seen details"
STATE = "bags places switches round phase queue marks quiet outcome extra_steps"
TURN = "team actor secret reacting target what"
CARD = "name place hp max_hp hp_text able rank owner moves pose"


def frozen_files(folder):
    """Its campaigns, team files and rules files."""
    return sorted(path for path in folder.rglob("*") if path.suffix.startswith(".dicebeast"))


def contents_of(frozen, folder):
    """Works on a copy in `folder`. A team's or rules' contents are what importing adds to an empty campaign."""
    path = folder / f"{frozen.stem}.dicebeast"
    already = {}
    if frozen.suffix != ".dicebeast":
        with Campaign.create(path, load_system(frozen.stem), library="none") as empty:
            already = {(record.kind, record.id): record for record in empty}
        assert main(["import", str(path), str(frozen)]) == 0
    else:
        shutil.copyfile(frozen, path)
    with Campaign.open(path) as campaign:
        pictures = pictures_of(campaign) - {""}
        added = [record for record in campaign if _is_added(record, already, frozen)]
        summaries = campaign.battles.summaries()
        return {
            "system": campaign.system.id,
            "notes": [campaign.note("library"), campaign.note("open battle")],
            "all notes": {key: campaign.note(key) for key in ([] if already else _note_keys(path))},
            "records": _records(added),
            "pictures": {name: hashlib.sha256(campaign.picture(name)).hexdigest() for name in sorted(pictures)},
            "summaries": [_fields(summary, "id name round winner") for summary in summaries],
            "played": [summary.played.isoformat() for summary in summaries],
            "victors": _plain(campaign.battles.victors()),
            "battles": [_battle(campaign, campaign.battles.open(summary.id)) for summary in summaries],
        }


def _is_added(record, already, frozen):
    """A rules file also replaces records, such as the options."""
    before = already.get((record.kind, record.id))
    return before is None or (frozen.suffix == ".dicebeast-rules" and before != record)


def _note_keys(path):
    with closing(sqlite3.connect(path)) as file:
        return [key for (key,) in file.execute("SELECT key FROM about WHERE key != ?", [REVISION])]


def stored_path(frozen):
    return frozen.with_name(f"{frozen.name}.json.gz")


def store_contents(frozen, folder):
    text = json.dumps(contents_of(frozen, folder), separators=(",", ":"))
    stored_path(frozen).write_bytes(gzip.compress(text.encode(), mtime=0))


def stored_contents(frozen):
    contents = json.loads(gzip.decompress(stored_path(frozen).read_bytes()))
    for battle in contents["battles"]:
        del battle["plays on"][STEPS_PLAYED_ON:]  # format 1's go on to the end
    return contents


def differences(stored, found, where=""):
    """Each place where `found` departs from `stored`. An object may have gained fields; a list must match."""
    if isinstance(stored, dict) and isinstance(found, dict):
        for key, value in stored.items():
            yield from differences(value, found.get(key, "(missing)"), f"{where}/{key}")
    elif isinstance(stored, list) and isinstance(found, list):
        for index, pair in enumerate(zip(stored, found, strict=False)):
            yield from differences(*pair, f"{where}/{index}")
        if len(stored) != len(found):
            yield f"{where}: had {len(stored)} entries, and has {len(found)}"
    elif stored != found:
        yield f"{where}: was {stored!r}, and is {found!r}"


def _plain(value):
    """A mapping becomes a list of pairs, so that an extra entry counts as a difference."""
    if isinstance(value, Mapping):
        return [[key, _plain(value[key])] for key in sorted(value)]
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value


def _fields(thing, names):
    return {name: _plain(getattr(thing, name)) for name in names.split()}


def _records(content):
    kinds = {}
    for record in sorted(content, key=lambda record: record.id):
        kinds.setdefault(record.kind, []).append(record.model_dump(mode="json"))
    return kinds


def _battle(campaign, battle):
    setup, revealed = battle.setup, load_place(campaign, battle)
    return {
        **_fields(battle, "id cursor length"),
        "controls": battle.controls.model_dump(mode="json"),
        "setup": _fields(setup, "name places backdrop switches music surprised"),
        "teams": [_fields(team, "side trainer") for team in setup.teams],
        "entrants": [_fields(entrant, "team creature name own") for entrant in setup.entrants],
        "sheets": _records(setup.content),
        "cards": _cards(battle.view),
        "revealed": revealed and [revealed.battle.id, revealed.number],
        "draft": _draft(campaign, battle) if campaign.note(f"aftermath {battle.id}") else None,
        "steps": [_step(battle, step, STORED_EVENT) for step in battle.shelf.steps(0, battle.length)],
        "plays on": _play_on(battle),
    }


def _draft(campaign, battle):
    aftermath = Aftermath(campaign, battle)
    Draft(campaign, aftermath).restore()
    return {
        "awards": [result.award for result in aftermath.creature_results],
        "money": [result.money for result in aftermath.trainer_results],
    }


def _cards(view):
    return [
        _fields(card, CARD) | {"picture": card.look.picture, "chips": [chip.label for chip in card.chips]}
        for card in view.cards
    ]


def _step(battle, step, event_fields=EVENT):
    state, audience = step.state, audience_of(battle, step)
    names = [entrant.name for entrant in battle.setup.entrants]
    return {
        "action": _fields(step.action, ACTION),
        "by_person": step.by_person,
        "log": [as_released(event.sentence(names)) for event in step.events if event.text],
        "events": [_fields(event, event_fields) for event in step.events],
        "rolls": [[_fields(r.request, "roller purpose sides dice read"), list(r.faces)] for r in step.rolls],
        "state": _fields(state, STATE),
        "areas": [_fields(area, "side conditions details") for _, area in sorted(state.areas.items())],
        "statuses": [_statuses(holder) for holder in (state, *state.fighters)],
        "orders": [[fighter, _fields(order, ACTION)] for fighter, order in sorted(state.orders.items())],
        "fighters": [_fields(fighter, FIGHTER) for fighter in state.fighters],
        "audience's log": [as_released(event.sentence(audience.view.names)) for event in audience.events if event.text],
        "audience's cards": _cards(audience.view),
    }


def _statuses(holder):
    return {
        name: {key: _plain(value) for key, value in each.items()} for name, each in holder.statuses.to_json().items()
    }


def _play_on(battle):
    """With seeded choices that do not depend on the order in which the rules offer them."""
    chance, played = random.Random(1), []
    while not battle.state.outcome and len(played) < STEPS_PLAYED_ON:
        if turn := battle.turn:
            legal = [action for action in battle.rules.legal(battle.state, turn) if action.verb != "flee"]
            legal.sort(key=lambda action: [*_fields(action, ACTION).values()])
            step = battle.take(legal[int(chance.random() * len(legal))], by_person=True)
        else:
            step = battle.take(battle.automatic_action())
        played.append({"turn": turn and _fields(turn, TURN), **_step(battle, step)})
    return played
