import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import Column, Integer

from dicebeast.campaign import migrations, tables
from dicebeast.campaign.backups import backups_of
from dicebeast.campaign.campaign import Campaign
from dicebeast.campaign.connections import column_names, connect, engine_for
from dicebeast.campaign.faults import Damaged
from dicebeast.errors import CampaignError
from helpers.files.campaign_files import everything, garble, released_campaign, run_sql


@pytest.fixture
def old(tmp_path):
    return released_campaign(tmp_path / "Old.dicebeast", copies=30)


def also_do(monkeypatch, more):
    """The real migration is followed by another, in the same transaction."""
    real = migrations.run_revisions

    def run(connection, *arguments):
        real(connection, *arguments)
        more(Operations(MigrationContext.configure(connection)))

    monkeypatch.setattr(migrations, "run_revisions", run)


def rebuild_battles(op, **table):
    with op.batch_alter_table("battles", recreate="always", table_kwargs=table) as battles:
        battles.add_column(Column("weather", Integer))
    op.drop_column("battles", "weather")


def test_the_migrations_make_the_same_tables_as_a_new_file():
    with closing(connect()) as new, closing(connect()) as migrated:
        migrations.lay_out(new)
        migrations.lay_out(migrated, version=1)
        migrations.upgrade(migrated)
        for table in tables.metadata.tables:
            assert column_names(migrated, table) == column_names(new, table)
        with engine_for(migrated).begin() as connection:
            context = MigrationContext.configure(connection)
            assert compare_metadata(context, tables.metadata) == []
            assert [(context.get_current_revision(),)] == new.execute("SELECT * FROM alembic_version").fetchall()


def test_altering_the_battles_table_keeps_every_step(old, monkeypatch):
    steps = run_sql(old, "SELECT battle, number FROM steps")
    also_do(monkeypatch, lambda op: rebuild_battles(op, sqlite_autoincrement=True))
    Campaign.open(old).close()
    assert run_sql(old, "SELECT battle, number FROM steps") == steps


@pytest.mark.parametrize(
    ("mistake", "lost"),
    [
        (lambda op: op.execute("DELETE FROM steps WHERE battle = 3 AND number = 1"), "steps"),
        (lambda op: op.drop_table("pictures"), "pictures"),
        (rebuild_battles, "battle numbers"),
    ],
)
def test_a_migration_that_loses_rows_is_not_committed(old, monkeypatch, mistake, lost):
    before = old.read_bytes()
    also_do(monkeypatch, mistake)
    with pytest.raises(CampaignError, match=f"would lose some of its {lost}"):
        Campaign.open(old)
    assert old.read_bytes() == before


def test_the_old_file_is_backed_up_whole_and_its_battles_shrink(old):
    steps, size = run_sql(old, "SELECT * FROM steps"), old.stat().st_size
    Campaign.open(old).close()
    (backup,) = backups_of(old)
    assert run_sql(backup.path, "SELECT * FROM steps") == steps
    assert old.stat().st_size < size / 2


def test_a_reader_sees_the_same_campaign_and_leaves_the_file_alone(old, tmp_path):
    before = old.read_bytes()
    twin = shutil.copyfile(old, tmp_path / "Twin.dicebeast")
    with Campaign.open(old, read_only=True) as reader, Campaign.open(twin) as writer:
        assert everything(reader) == everything(writer)
    assert (old.read_bytes(), backups_of(old)) == (before, [])


@pytest.mark.parametrize("text", [b'"learnset"', b'"entrants"', b'"fighters"'])
def test_a_damaged_old_file_is_neither_migrated_nor_backed_up(tmp_path, text):
    old = released_campaign(tmp_path / "Old.dicebeast")
    run_sql(old, "VACUUM")
    garble(old, text, to=0xFF)
    before = old.read_bytes()
    with pytest.raises(Damaged):
        Campaign.open(old)
    assert (old.read_bytes(), backups_of(old)) == (before, [])
