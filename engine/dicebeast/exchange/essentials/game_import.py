"""Turns a Pokémon Essentials game into a Preview."""

from collections.abc import Iterator
from typing import cast

from dicebeast.battle.system import System
from dicebeast.content.collection import Content
from dicebeast.content.fields import Named
from dicebeast.content.references import pictures, references, remapped
from dicebeast.exchange.essentials.battlers import Battlers
from dicebeast.exchange.essentials.folder import Game
from dicebeast.exchange.essentials.items import read_abilities, read_items
from dicebeast.exchange.essentials.moves import read_moves
from dicebeast.exchange.essentials.places import read_places
from dicebeast.exchange.essentials.reading import Reading
from dicebeast.exchange.essentials.species import read_species
from dicebeast.exchange.essentials.trainers import read_trainers
from dicebeast.exchange.essentials.type_chart import GameTypes
from dicebeast.exchange.merge import Merge
from dicebeast.exchange.preview import Clash, ExchangeError, Preview, Problem, Progress, no_progress
from dicebeast.garbage import without_garbage_collection
from dicebeast.videogame.sheets import VideoMove, VideoOptions
from dicebeast.videogame.system import VideoSystem
from dicebeast.words import counted, some

_WITH_RULES = ("move", "ability", "item", "condition")
_ORDER = ("species", "move", "ability", "item", "trainer", "place")  # of the preview


@without_garbage_collection()
def preview_game(
    system: System, campaign: Content, game: Game, clash: Clash = "skip", progress: Progress = no_progress
) -> Preview:
    """What importing a game would do. What it refers to but does not define comes from the campaign or the library."""
    if not isinstance(system, VideoSystem):
        raise ExchangeError(
            f"A Pokémon Essentials game has the video games' stats and moves, which {system.name} does not use; "
            "import it into a campaign of SAME, Energy or your own rules."
        )
    reading = Reading(system, campaign, game, lambda done, total: progress(done, 2 * total))
    types, battlers = GameTypes(reading), Battlers(game.graphics)
    read_abilities(reading)
    read_items(reading)
    read_moves(reading, types)
    slots = read_species(reading, types, battlers)
    content = Content([*reading.library, *campaign, *reading.records.values()])
    read_trainers(reading, content, slots, battlers)
    read_places(reading, content)

    # An empty campaign's items and type chart are only what it was made with, so the game's take their place.
    is_empty = not campaign.of_kind("species")
    untouched = {(r.kind, r.id) for r in campaign if is_empty and reading.library.of_kind(r.kind).get(r.id) == r}
    roots = [reading.records[key] for key in sorted(reading.wanted, key=lambda key: _ORDER.index(key[0]))]
    preview = Preview(f"Import {game.name}", unit="Line", problems=reading.problems)
    merge = Merge(campaign, _with_what_they_need(reading), clash, clash, untouched)
    preview.entries = merge.entries(roots, lambda done, total: progress(total + done, 2 * total))
    is_usual = campaign.of_kind("chart") == reading.library.of_kind("chart")
    types.change_chart(preview, replacing=clash == "replace" or (is_empty and is_usual))
    shown = {picture for record in preview.ready for picture in pictures(record)}
    preview.pictures = {picture: data for picture, data in battlers.pictures.items() if picture in shown}
    preview.warnings += [*_warnings(preview, campaign, battlers), *reading.warnings()]
    preview.ignored += [some(game.passed_over, 5)] if game.passed_over else []
    if not (preview.entries or preview.problems or reading.sections("types")):
        preview.problems.append(Problem(0, f"There is nothing to import in “{game.name}”."))
    return preview


def _with_what_they_need(reading: Reading) -> Content:
    """The game's records, and those of the campaign and the library that they lead to."""
    present = {*reading.campaign.of_kind("species"), *(key for kind, key in reading.records if kind == "species")}
    # A rule about one species, such as a Light Ball's, must not bring that species into a game that lacks it.
    absent = dict.fromkeys(("species", key) for key in reading.library.of_kind("species") if key not in present)
    records = dict(reading.records)
    waiting = [*(key for key in records if key[0] in _WITH_RULES), *reading.borrowed]
    seen = {*waiting, *records}
    for kind, key in waiting:
        record = reading.record(cast(type[Named], reading.system.models[kind]), key)
        if kind in _WITH_RULES:
            record = remapped(record, absent) or record
        records[kind, key] = record
        more = [other for other in references(record) if other not in seen]
        seen.update(more)
        waiting += more
    return Content(records.values())


def _warnings(preview: Preview, campaign: Content, battlers: Battlers) -> Iterator[str]:
    moves = [record for record in preview.ready if isinstance(record, VideoMove)]
    if left := [move.name for move in moves if move.gm_decides]:
        yield f"“GM decides” in {len(left):,} of {counted(len(moves), 'move')}: {some(left)}."
    if battlers.refused:
        yield f"These pictures are damaged or too big, and were left out: {some(battlers.refused)}."
    options = campaign.one(VideoOptions)
    if any(record.kind == "ability" for record in preview.ready) and not (options.abilities and options.held_items):
        yield "Abilities and held items will only act once you turn them on in the house rules."
