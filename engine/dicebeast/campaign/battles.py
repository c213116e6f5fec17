"""A campaign's battles, paused and finished, and the store that keeps their steps."""

from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Kind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import NOBODY, State
from dicebeast.battle.step import Step, opening_step
from dicebeast.battle.system import System
from dicebeast.campaign import rows, tables
from dicebeast.campaign.database import Database
from dicebeast.campaign.pictures import drop_pictures, pictures_of
from dicebeast.content.collection import Content
from dicebeast.content.encounter import Encounter
from dicebeast.errors import NotFound

OPEN_BATTLE = "open battle"  # the campaign's note of the battle that was last open
_DELETED = "That battle is no longer in the campaign."
# Every step runs these, and building a statement takes longer than running it.
_UPDATE_BATTLE = update(tables.battles).filter_by(id=bindparam("battle"))
_DELETE_STEPS = (
    delete(tables.steps).filter_by(battle=bindparam("of")).where(tables.steps.c.number >= bindparam("first"))
)
_INSERT_STEPS = insert(tables.steps)


class Summary(NamedTuple):
    id: int
    name: str
    played: datetime
    round: int
    winner: int | None  # a side, NOBODY for a draw, None while it is paused


class Battles:
    def __init__(self, database: Database, system: System, content: Content) -> None:
        self._database = database
        self._system = system
        self._content = content
        self._victors: dict[tuple[int, int, str], list[str]] = {}  # by battle, cursor and time of its last change

    def start(self, encounter: Encounter, seed: str | None = None, cast: Content | None = None) -> Battle:
        """Starts a battle. Its sheets come from `cast` if that is given; the house rules are always the campaign's."""
        content = self._content if cast is None else Content([*cast, self._content.one(self._system.models["options"])])
        setup = build_setup(self._system, content, encounter)
        players = tuple(team.player for team in encounter.home.teams + encounter.away.teams)
        return self.begin(setup, Controls(players=players, seed=seed) if seed else Controls(players=players))

    def rematch(self, battle: Battle) -> Battle:
        """Starts a battle again with the same sheets, without late arrivals and with fresh dice."""
        opening, setup = battle.store.step(0).state, battle.setup
        setup = replace(setup, teams=setup.teams[: len(opening.bags)], entrants=setup.entrants[: len(opening.fighters)])
        return self.begin(setup, battle.controls.changed(seed=Controls().seed))

    def begin(self, setup: Setup, controls: Controls) -> Battle:
        opening = opening_step(self._system.rules(setup))
        with self._database.transaction() as connection:
            row = {"name": setup.name, "length": 1, "controls": controls.model_dump_json()}
            new = insert(tables.battles).values(row | _position(0, opening.state))
            battle = connection.execute(new).lastrowid
            connection.execute(insert(tables.setups), {"battle": battle, "data": rows.pack_setup(setup)})
            _keep_pictures(connection, battle, setup)
            _insert_steps(connection, battle, 0, [opening])
        return Battle(self._system, setup, controls, FileStore(self._database, battle), id=battle)

    def open(self, battle: int) -> Battle:
        query = select(tables.battles, tables.setups).join(tables.setups).where(tables.battles.c.id == battle)
        with self._database.transaction() as connection, rows.parsing():
            row = connection.execute(query).first()
            if row is None:
                raise NotFound(_DELETED)
            setup = rows.unpack_setup(row.data, self._system.models)
            controls = Controls.model_validate_json(row.controls)
        store = FileStore(self._database, battle)
        return Battle(self._system, setup, controls, store, row.cursor, row.length, battle)

    def has(self, battle: int) -> bool:
        with self._database.transaction() as connection:
            return connection.scalar(select(tables.battles.c.id).filter_by(id=battle)) is not None

    def summaries(self) -> list[Summary]:
        """A summary of each battle, the most recently played first."""
        query = select(tables.battles).order_by(tables.battles.c.played.desc(), tables.battles.c.id.desc())
        with self._database.transaction() as connection, rows.parsing():
            found = connection.execute(query)
            return [Summary(r.id, r.name, datetime.fromisoformat(r.played), r.round, r.winner) for r in found]

    def victors(self, among: Collection[int] | None = None) -> dict[int, str]:
        """The winning side's name, for each battle (or each `among` these) that stands at the step that won it."""
        battles = tables.battles.c
        query = select(battles.id, battles.cursor, battles.played).where(battles.winner != NOBODY)
        if among is not None:
            query = query.where(battles.id.in_(among))
        with self._database.transaction() as connection:
            won = [(row.id, row.cursor, row.played) for row in connection.execute(query)]
            for battle, cursor, played in set(won).difference(self._victors):
                (last,) = _read_steps(connection, battle, cursor, cursor + 1)
                self._victors[battle, cursor, played] = [event.what for event in last.events if event.kind is Kind.END]
        return {position[0]: name for position in won for name in self._victors[position]}

    def delete(self, battle: int) -> None:
        """Deletes a battle, the draft of its aftermath, and the pictures that were kept only for its replay."""
        with self._database.transaction() as connection:
            shown = set(connection.scalars(select(tables.battle_pictures.c.picture).filter_by(battle=battle)))
        let_go = shown and shown - pictures_of(self._content)
        with self._database.transaction() as connection:
            connection.execute(delete(tables.battles).filter_by(id=battle))
            connection.execute(delete(tables.about).filter_by(key=f"aftermath {battle}"))
            drop_pictures(connection, let_go)


class FileStore:
    """One battle's steps in the campaign."""

    def __init__(self, database: Database, battle: int) -> None:
        self._database = database
        self._battle = battle

    def step(self, index: int) -> Step:
        return self.steps(index, index + 1)[0]

    def steps(self, start: int, stop: int) -> list[Step]:
        with self._database.transaction() as connection:
            return _read_steps(connection, self._battle, start, stop)

    def write(self, index: int, steps: list[Step], setup: Setup | None = None) -> None:
        length = index + len(steps)
        with self._database.transaction() as connection:
            if not self._update(connection, length=length, **_position(length - 1, steps[-1].state)):
                raise NotFound(_DELETED)
            connection.execute(_DELETE_STEPS, {"of": self._battle, "first": index})
            _insert_steps(connection, self._battle, index, steps)
            if setup:
                grown = update(tables.setups).filter_by(battle=self._battle)
                connection.execute(grown.values(data=rows.pack_setup(setup)))
                _keep_pictures(connection, self._battle, setup)

    def move_cursor(self, index: int, state: State) -> None:
        with self._database.transaction() as connection:
            self._update(connection, **_position(index, state))

    def keep_controls(self, controls: Controls) -> None:
        with self._database.transaction() as connection:
            self._update(connection, controls=controls.model_dump_json())

    def _update(self, connection: Connection, **values: object) -> bool:
        """Whether the battle was still there to update."""
        return connection.execute(_UPDATE_BATTLE, {"battle": self._battle, **values}).rowcount > 0


def _position(cursor: int, state: State) -> dict[str, Any]:
    winner = state.outcome.winner if state.outcome else None
    return {"cursor": cursor, "round": state.round, "winner": winner, "played": datetime.now(UTC).isoformat()}


def _keep_pictures(connection: Connection, battle: int, setup: Setup) -> None:
    for picture in sorted({*pictures_of(setup.content), setup.music} - {""}):
        connection.execute(
            insert(tables.battle_pictures).prefix_with("OR IGNORE"), {"battle": battle, "picture": picture}
        )


def _unpacked_run(connection: Connection, battle: int, start: int, stop: int) -> list[tuple[bytes, bool]]:
    """The JSON and `by_person` of each step up to `stop`, from the start of the run that holds `start`."""
    query = "SELECT number, data, by_person FROM steps WHERE battle = ? AND number >= ? AND number < ? ORDER BY number"
    stored = connection.exec_driver_sql(query, (battle, rows.start_of_run(start), stop)).all()
    unpacked = rows.unpack_steps((number, data) for number, data, _ in stored)
    return [(data, bool(row.by_person)) for data, row in zip(unpacked, stored, strict=True)]


def _read_steps(connection: Connection, battle: int, start: int, stop: int) -> list[Step]:
    start = max(start, 0)
    wanted = _unpacked_run(connection, battle, start, stop)[start - rows.start_of_run(start) :]
    return [rows.parse_step(data, by_person) for data, by_person in wanted]


def _insert_steps(connection: Connection, battle: int, first: int, steps: list[Step]) -> None:
    earlier = [data for data, _ in _unpacked_run(connection, battle, first, first)]
    packed = enumerate(zip(steps, rows.pack_steps(first, steps, earlier), strict=True), first)
    new = [{"battle": battle, "number": n, "by_person": step.by_person, "data": data} for n, (step, data) in packed]
    connection.execute(_INSERT_STEPS, new)
