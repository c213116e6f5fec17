"""`dicebeast import` and `dicebeast export`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from dicebeast.campaign.campaign import Campaign
from dicebeast.content.records import Trainer
from dicebeast.exchange.essentials.folder import Game
from dicebeast.exchange.essentials.game_import import preview_game
from dicebeast.exchange.files import write_file
from dicebeast.exchange.paste_import import preview_paste
from dicebeast.exchange.picture_files import PictureFiles
from dicebeast.exchange.picture_import import preview_pictures
from dicebeast.exchange.preview import ExchangeError, Preview
from dicebeast.exchange.problem_groups import short_list
from dicebeast.exchange.rules_file import preview_rules_file, write_rules_file
from dicebeast.exchange.showdown import write_paste
from dicebeast.exchange.sources import Paste, RulesFile, Source, open_source
from dicebeast.exchange.table_guesses import best_guess
from dicebeast.exchange.table_import import preview_table
from dicebeast.exchange.tables import TABLE_KINDS, ImportTable, export_table, find_table, named_model, table_models
from dicebeast.exchange.team_file import TeamFile, preview_team_file, write_team_file
from dicebeast.folders import same_file
from dicebeast.words import counted, listed, plural, quoted, some


def import_file(campaign_path: Path, source: Path, what: str | None = None, headings: str | None = None) -> None:
    """Imports a table, paste, team file, rules file or fan game. Any problem imports nothing."""
    with Campaign.open(campaign_path) as campaign:
        preview = _preview(campaign, open_source(campaign.system, source), what, headings)
        if preview.problems:
            lines = [line.text for line in short_list(preview)]
            opening = f"Nothing was imported, because “{source.name}” has {counted(len(preview.problems), 'problem')}:"
            raise ExchangeError((" " if len(lines) == 1 else "\n").join([opening, *lines]))
        if preview.changes_anything:
            campaign.apply(preview.edit)
    only_pictures = preview.ready and all(entry.status == "fill in" for entry in preview.entries if entry.changes)
    print(f"Imported {'pictures for ' if only_pictures else ''}{preview.summary()}.")
    for setting in preview.settings:
        print(setting)
    for status, heading in (("same", "Already in the campaign"), ("skip", "Skipped, as the campaign has its own")):
        if names := [entry.record.name for entry in preview.entries if entry.status == status]:
            print(f"{heading}: {some(names, 5)}.")
    if copies := [entry.record.name for entry in preview.entries if entry.status == "keep both"]:
        print(f"Numbered, as the name was taken: {some(copies, 5)}.")
    for warning in preview.warnings:
        print(warning)
    if preview.ignored:
        print(f"Ignored: {'; '.join(preview.ignored)}.")


def _preview(campaign: Campaign, source: Source, what: str | None, headings: str | None) -> Preview:
    if (what or headings) and not isinstance(source, list):
        raise ExchangeError("--as and --columns are for tables, and this file is not one.")
    if isinstance(source, TeamFile):
        return preview_team_file(campaign.system, campaign, source)
    if isinstance(source, RulesFile):
        return preview_rules_file(campaign.system, campaign, source.data)
    if isinstance(source, Game):
        return preview_game(campaign.system, campaign, source)
    if isinstance(source, PictureFiles):
        with closing(source):
            return preview_pictures(campaign, source)
    if isinstance(source, Paste):
        return preview_paste(campaign.system, campaign, source.text, source.name)
    preview = preview_table(campaign.system, campaign, _table(campaign, source[0], what, headings))
    preview.ignored += [f"the sheet {quoted(table.name)}" for table in source[1:]]
    return preview


def _table(campaign: Campaign, table: ImportTable, what: str | None, headings: str | None) -> ImportTable:
    """The table as the options describe it. Nobody sees a preview here, so what would be a blind guess is refused."""
    system = campaign.system
    if headings:
        given = headings.split(",")
        found = find_table(table.name, [given, *table.grid[table.start :]], table_models(system))
        table = replace(replace(table, headings=given).as_kind(found.model), kind_is_open=found.kind_is_open)
    elif not table.start and table.grid:
        raise ExchangeError("That table has no row of headings: add one, or give --columns, such as name,type,power.")
    if what:
        return table.as_kind(named_model(system, _kind(what)))
    table = best_guess(system, campaign, table) if table.kind_is_open else table
    if table.kind_is_open and "name" in table.mapping and table.unused_columns():
        kinds = listed([plural(model.kind) for model in table_models(system)][:4], "or")
        raise ExchangeError(f"Nothing in that table says whether its rows are {kinds}: say which with --as.")
    return table


def _kind(what: str) -> str:
    return next(kind for kind in TABLE_KINDS if plural(kind) == what)


def export_file(
    campaign_path: Path, what: str, out: Path, trainer: str | None = None, notes: bool | None = None
) -> None:
    """Exports a table, teams or rules. With `notes` as None, a table has the GM's notes and a team file does not."""
    if (what == "team-file") != (trainer is not None):
        raise ExchangeError("A team file needs --trainer NAME, and no other export takes it.")
    if same_file(out, campaign_path):
        raise ExchangeError("That would overwrite the campaign; choose another file.")
    with Campaign.open(campaign_path, read_only=True, records_only=trainer is None) as campaign:
        if trainer is not None:
            if not (found := campaign.named(Trainer, trainer)):
                raise ExchangeError(f"This campaign has no trainer called {quoted(trainer)}.")
            data = write_team_file(campaign.system, campaign, found, campaign.picture, bool(notes))
        elif what == "rules":
            data = write_rules_file(campaign.system, campaign)
        elif what == "teams":
            data = write_paste(campaign.system, campaign, campaign.all(Trainer)).encode()
        else:
            data = export_table(campaign.system, campaign, _kind(what), notes is not False)
    write_file(out, data)
