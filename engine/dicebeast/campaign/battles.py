"""A campaign's battles, paused and finished, and the shelf that keeps their steps."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from dicebeast.battle.battle import Battle, Controls
from dicebeast.battle.build_setup import build_setup
from dicebeast.battle.events import Event, Kind
from dicebeast.battle.setup import Setup
from dicebeast.battle.state import NOBODY, Action, State
from dicebeast.battle.step import Step, opening_step
from dicebeast.battle.system import System
from dicebeast.campaign import tables
from dicebeast.campaign.database import Database
from dicebeast.content.encounter import Encounter
from dicebeast.content.shelves import Content
from dicebeast.errors import NotFound

_ACTION = TypeAdapter(Action)
_EVENTS = TypeAdapter(tuple[Event, ...])
_SETUP = TypeAdapter(dict[str, Any])
_STATE = TypeAdapter(State)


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

    def start(self, encounter: Encounter, seed: str | None = None, cast: Content | None = None) -> Battle:
        """The sheets come from `cast` if it is given; the house rules are always the campaign's."""
        content = self._content if cast is None else Content([*cast, self._content.one(self._system.models["options"])])
        setup = build_setup(self._system, content, encounter)
        players = tuple(team.player for team in encounter.home.teams + encounter.away.teams)
        return self.begin(setup, Controls(players=players, seed=seed) if seed else Controls(players=players))

    def rematch(self, battle: Battle) -> Battle:
        """The same sheets from the start, without late arrivals and with fresh dice."""
        opening, setup = battle.shelf.step(0).state, battle.setup
        setup = replace(setup, teams=setup.teams[: len(opening.bags)], entrants=setup.entrants[: len(opening.fighters)])
        return self.begin(setup, battle.controls.changed(seed=Controls().seed))

    def begin(self, setup: Setup, controls: Controls) -> Battle:
        opening = opening_step(self._system.rules(setup))
        with self._database.transaction() as connection:
            row = {"name": setup.name, "length": 1, "controls": controls.model_dump_json()}
            new = insert(tables.battles).values(row | _position(0, opening.state))
            battle = connection.execute(new).lastrowid
            connection.execute(insert(tables.setups).values(battle=battle, data=json.dumps(setup.to_json())))
            _insert_steps(connection, battle, 0, [opening])
        return Battle(self._system, setup, controls, FileShelf(self._database, battle), id=battle)

    def open(self, battle: int) -> Battle:
        query = select(tables.battles, tables.setups.c.data).join(tables.setups).where(tables.battles.c.id == battle)
        with self._database.transaction() as connection:
            row = connection.execute(query).first()
            if row is None:
                raise NotFound("That battle is no longer in the campaign.")
            setup = Setup.from_json(_SETUP.validate_json(row.data), self._system.models)
            controls = Controls.model_validate_json(row.controls)
        shelf = FileShelf(self._database, battle)
        return Battle(self._system, setup, controls, shelf, row.cursor, row.length, battle)

    def summaries(self) -> list[Summary]:
        """The most lately played first."""
        query = select(tables.battles).order_by(tables.battles.c.played.desc(), tables.battles.c.id.desc())
        with self._database.transaction() as connection:
            rows = connection.execute(query).all()
        return [Summary(r.id, r.name, datetime.fromisoformat(r.played), r.round, r.winner) for r in rows]

    def victors(self) -> dict[int, str]:
        """The winning side's name, for each battle that stands at the step in which it was won."""
        battles, steps = tables.battles.c, tables.steps.c
        # Not a join, for which SQLite reads every step of every battle.
        last = select(steps.events).where(steps.battle == battles.id, steps.number == battles.cursor).scalar_subquery()
        query = select(battles.id, last).where(battles.winner != NOBODY)
        with self._database.transaction() as connection:
            told = {battle: _EVENTS.validate_json(events) for battle, events in connection.execute(query)}
        return {battle: event.what for battle, events in told.items() for event in events if event.kind is Kind.END}

    def delete(self, battle: int) -> None:
        with self._database.transaction() as connection:
            connection.execute(delete(tables.battles).filter_by(id=battle))


class FileShelf:
    def __init__(self, database: Database, battle: int) -> None:
        self._database = database
        self._battle = battle
        self._update = update(tables.battles).filter_by(id=battle)

    def step(self, index: int) -> Step:
        return self.steps(index, index + 1)[0]

    def steps(self, start: int, stop: int) -> list[Step]:
        number = tables.steps.c.number
        query = select(tables.steps).filter_by(battle=self._battle).where(number >= start, number < stop)
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(number)).all()
            return [
                Step(
                    _ACTION.validate_json(row.action),
                    _EVENTS.validate_json(row.events),
                    _STATE.validate_json(row.state),
                    row.by_person,
                )
                for row in rows
            ]

    def write(self, index: int, steps: list[Step], setup: Setup | None = None) -> None:
        length = index + len(steps)
        with self._database.transaction() as connection:
            later = delete(tables.steps).filter_by(battle=self._battle).where(tables.steps.c.number >= index)
            connection.execute(later)
            _insert_steps(connection, self._battle, index, steps)
            connection.execute(self._update.values(length=length, **_position(length - 1, steps[-1].state)))
            if setup:
                grown = update(tables.setups).filter_by(battle=self._battle)
                connection.execute(grown.values(data=json.dumps(setup.to_json())))

    def move_cursor(self, index: int, state: State) -> None:
        with self._database.transaction() as connection:
            connection.execute(self._update.values(_position(index, state)))

    def keep_controls(self, controls: Controls) -> None:
        with self._database.transaction() as connection:
            connection.execute(self._update.values(controls=controls.model_dump_json()))


def _position(cursor: int, state: State) -> dict[str, Any]:
    winner = state.outcome.winner if state.outcome else None
    return {"cursor": cursor, "round": state.round, "winner": winner, "played": datetime.now(UTC).isoformat()}


def _insert_steps(connection: Connection, battle: int, index: int, steps: list[Step]) -> None:
    rows = [
        {
            "battle": battle,
            "number": number,
            "by_person": step.by_person,
            "action": _ACTION.dump_json(step.action).decode(),
            "events": _EVENTS.dump_json(step.events).decode(),
            "state": _STATE.dump_json(step.state).decode(),
        }
        for number, step in enumerate(steps, index)
    ]
    connection.execute(insert(tables.steps), rows)
