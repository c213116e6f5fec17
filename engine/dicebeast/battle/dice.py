"""The dice sources whose rolls are shown, each as an event: for play, real dice and worked examples."""

import random
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable

from dicebeast.battle.events import Event, Kind
from dicebeast.dice.rolls import Read, Request, Roll
from dicebeast.dice.sources import RolledDice, StreamDice, check_handful, without_sixes


class FaceDice(RolledDice):
    """Dice with faces that can be shown. Each roll becomes an event."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    @abstractmethod
    def faces(self, request: Request) -> tuple[int, ...]: ...

    def roll(self, request: Request) -> tuple[int, ...]:
        check_handful(request.dice)
        faces = self.faces(request)
        self.events.append(Event(Kind.ROLL, actor=request.roller, roll=Roll(request, faces)))
        return faces

    def total(self, roller: int, purpose: str, sides: int, dice: int = 1) -> int:
        return sum(self.roll(Request(roller, purpose, sides, dice))) if dice else 0

    def best(self, roller: int, purpose: str, sides: int) -> int:
        return max(self.roll(Request(roller, purpose, sides, 2, Read.BEST)))

    def worst(self, roller: int, purpose: str, sides: int) -> int:
        return min(self.roll(Request(roller, purpose, sides, 2, Read.WORST)))

    def pool(self, roller: int, purpose: str, dice: int) -> tuple[int, int]:
        return without_sixes(self.roll(Request(roller, purpose, 6, dice, Read.POOL)))

    def heads(self, roller: int, purpose: str, coins: int = 1) -> int:
        return self.roll(Request(roller, purpose, 2, coins, Read.HEADS)).count(1)


class RollNeeded(Exception):
    """The table must roll real dice. Ask for them, then run the step again with the answer."""

    def __init__(self, request: Request, events: list[Event]) -> None:
        super().__init__(request.purpose)
        self.request = request
        self.events = events  # what has happened so far, and then the roll that is asked for


def random_faces(request: Request, seed: str | None = None) -> tuple[int, ...]:
    # Of the generator's methods, only random() is promised to repeat in every Python version.
    chance = random.Random(seed).random
    return tuple(int(chance() * request.sides) + 1 for _ in range(request.dice))


class PlayDice(FaceDice):
    """Dice for play: the rolls given beforehand, then real dice for the `real` rollers, else the seed's."""

    def __init__(self, seed: str, given: Iterable[Roll] = (), real: Collection[int] = ()) -> None:
        super().__init__()
        self._seed = seed
        self._given = list(given)
        self._real = real
        self._rolled = 0

    def faces(self, request: Request) -> tuple[int, ...]:
        self._rolled += 1
        for index, roll in enumerate(self._given):
            if roll.request == request:
                return self._given.pop(index).faces
        if request.roller in self._real:
            # It has no faces yet, but is marked like any other roll if it is for an ability or item.
            self.events.append(Event(Kind.ROLL, actor=request.roller))
            raise RollNeeded(request, self.events)
        return random_faces(request, f"{self._seed}/{self._rolled}")


class ScriptedDice(FaceDice):
    """The faces of a worked example, in order. A missing, impossible or left-over face is an error."""

    def __init__(self, *faces: int) -> None:
        super().__init__()
        self._script = list(faces)

    def faces(self, request: Request) -> tuple[int, ...]:
        faces, self._script = tuple(self._script[: request.dice]), self._script[request.dice :]
        if len(faces) < request.dice or not all(1 <= face <= request.sides for face in faces):
            raise AssertionError(f"The script gives {faces} for {request}.")
        return faces

    def finish(self) -> None:
        if self._script:
            raise AssertionError(f"The script has {self._script} left over.")


class ShownStreamDice(FaceDice):
    """Rolls just as `StreamDice` would with the same luck, and shows the faces."""

    def __init__(self, luck: Callable[[], float]) -> None:
        super().__init__()
        self._stream = StreamDice(luck)

    def faces(self, request: Request) -> tuple[int, ...]:
        return self._stream.roll(request)
