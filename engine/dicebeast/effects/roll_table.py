"""The one outcome that holds others: a die, and what each of its faces does."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from dicebeast.content.fields import Line, Sheet
from dicebeast.effects.outcomes import SimpleOutcome
from dicebeast.effects.parts import Outcome
from dicebeast.effects.scene import Scene, plain
from dicebeast.effects.terms import UNNAMED, Names
from dicebeast.words import listed


class Row(Sheet):
    faces: tuple[Annotated[int, Field(ge=1, le=100)], ...] = Field(
        (1,), min_length=1, title="On", description="The faces that give this result."
    )
    words: Line = Field("", title="Called", description="How the GM's log reads the roll.")
    then: tuple[SimpleOutcome, ...] = Field((), max_length=20, title="Then", description="What happens.")


def _said(faces: tuple[int, ...]) -> str:
    is_a_run = len(faces) > 2 and faces == tuple(range(faces[0], faces[-1] + 1))
    return f"{faces[0]} to {faces[-1]}" if is_a_run else listed(map(str, faces), "or")


class RollTable(Outcome):
    model_config = ConfigDict(title="Roll a die")
    effect: Literal["roll"] = "roll"
    sides: int = Field(6, ge=2, le=100, title="Die", description="How many sides it has.")
    rows: tuple[Row, ...] = Field((), max_length=20, title="Results", description="On any other face, nothing happens.")

    def phrase(self, names: Names = UNNAMED) -> str:
        results = (
            f"on {_said(row.faces)} {listed(outcome.phrase(names) for outcome in row.then)}"
            for row in self.rows
            if row.then
        )
        return f"roll a d{self.sides} ({'; '.join(results)})"

    def fits(self, trigger: str) -> bool:
        return super().fits(trigger) and all(outcome.fits(trigger) for row in self.rows for outcome in row.then)

    def may_harm(self) -> bool:
        return any(outcome.may_harm() for row in self.rows for outcome in row.then)

    def apply(self, scene: Scene) -> None:
        play, roller, purpose = scene.play, scene.holder.id, scene.purpose
        place = play.dice.decide(roller, purpose, self.sides, self._place_of)
        row = None if place is None else self.rows[place]
        if play.narrating:
            self._judge(scene, row)
            words = f", {plain(row.words)}" if row and row.words else ""
            play.show_working(f"{{actor}}'s {plain(purpose.lower())}: {play.last_roll()}{words}", roller)
        for outcome in row.then if row else ():
            outcome.apply(scene)

    def _place_of(self, face: int) -> int | None:
        for place, row in enumerate(self.rows):
            if face in row.faces:
                return place
        return None

    def _judge(self, scene: Scene, row: Row | None) -> None:
        """Against a condition, the roller succeeds when nothing happens."""
        if scene.handler.cause.kind == "condition":
            bad = {face for each in self.rows if each.then for face in each.faces}
            least = len(bad) + 1 if bad == set(range(1, len(bad) + 1)) else None
            scene.play.judge_roll(not (row and row.then), least, public=least is not None)
