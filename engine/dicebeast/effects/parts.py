"""The two kinds of part that a rule is made of. Each subclass holds its fields, its sentence and what it does."""

from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Annotated, Any, ClassVar, Union

from pydantic import Field

from dicebeast.content.fields import Sheet
from dicebeast.effects import triggers
from dicebeast.effects.scene import Scene
from dicebeast.effects.terms import UNNAMED, Names


class Part(Sheet):
    """A test or an outcome."""

    def stands_with(self, changes: Mapping[str, object]) -> bool:
        """Whether the part is still of use. It is not once a field loses its last record, unless it has a tag."""
        return all(changes.values()) or bool(getattr(self, "tag", ""))


class RuleTest(Part):
    """Something that must be so for a rule to act. A subclass has a `test` field whose one value names it."""

    negated: bool = Field(False, title="Unless", description="The rule acts only if this is not so.")

    def phrase(self, names: Names = UNNAMED) -> str:
        """What the test checks, as a clause: "the target is Fire type". The rule words `negated`."""
        raise NotImplementedError

    def is_so(self, scene: Scene) -> bool:
        raise NotImplementedError

    def fails(self, scene: Scene) -> bool:
        return not self.is_so(scene)


class Outcome(Part):
    """Something that a rule does. A subclass has an `effect` field whose one value names it."""

    triggers: ClassVar[frozenset[str]] = triggers.ACTING  # those under which it can ever make sense
    harms: ClassVar[bool] = False  # it can lead to a loss of HP, so a fight that holds it is no stalemate

    def phrase(self, names: Names = UNNAMED) -> str:
        """What the outcome does, as a clause: "the target loses 1/8 of its maximum HP"."""
        raise NotImplementedError

    def phrase_under(self, trigger: str, names: Names) -> str:
        """The outcome's phrase in a rule, where the trigger may allow plainer words."""
        return self.phrase(names)

    def apply(self, scene: Scene) -> None:
        raise NotImplementedError

    def fits(self, trigger: str) -> bool:
        """Whether the outcome, with its present fields, makes sense under the trigger."""
        return trigger in self.triggers

    def may_harm(self) -> bool:
        return self.harms

    def question(self) -> str:
        """What the outcome answers in an "always" rule: a stat, a trait, or the trigger of an attack."""
        raise NotImplementedError


def choice_of(base: type[Sheet], tag: str, *families: ModuleType) -> Any:
    """The annotation of a field that holds any of the modules' subclasses of `base`, told apart by their `tag`."""

    def members(family: ModuleType) -> Iterator[type[Sheet]]:
        for member in vars(family).values():
            own = isinstance(member, type) and member.__module__ == family.__name__
            if own and issubclass(member, base) and tag in member.model_fields:
                yield member

    choices = tuple(member for family in families for member in members(family))
    return Annotated[Union[choices], Field(discriminator=tag)]  # noqa: UP007
