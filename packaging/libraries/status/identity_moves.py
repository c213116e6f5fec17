"""Status moves that change types, abilities and items."""

from dicebeast.effects.outcomes.conditions import EndCondition
from dicebeast.effects.outcomes.identity import ChangeAbility, ChangeTypes, Transform
from dicebeast.effects.outcomes.items import ChangeItem
from dicebeast.effects.parts import Outcome
from dicebeast.effects.tests.creature import HasAbility, HoldsItem
from libraries.rules import fails_if, spares_if, unless
from libraries.status.shorthand import FOE_OR_ALLY, Entries, Fields, by_terrain, does, shifts, then


def entries(generation: int) -> Entries:

    def changes(*outcomes: Outcome) -> Fields:
        return does(then(*outcomes), aim=FOE_OR_ALLY)

    berry, eats = HoldsItem(who="target", tag="berry"), ChangeItem(who="target", how="is eaten by", other="target")
    yield "stuffcheeks", does(fails_if(unless(HoldsItem(tag="berry"))), then(eats, shifts(("defense",), 2)))
    yield "teatime", does(then(berry, eats), aim="everyone")
    yield "soak", changes(ChangeTypes(who="target", types=("Water",)))
    yield "forestscurse", changes(ChangeTypes(who="target", how="also becomes", types=("Grass",)))
    yield "trickortreat", changes(ChangeTypes(who="target", how="also becomes", types=("Ghost",)))
    yield "reflecttype", changes(ChangeTypes(how="takes the target's types"))
    own = ChangeTypes(how="takes its first move's type" if generation > 4 else "takes the type of one of its moves")
    yield "conversion", does(then(own))
    yield "conversion2", does(then(ChangeTypes(how="takes a type that resists the target's last move")))
    terrains = {
        "electricterrain": "Electric",
        "grassyterrain": "Grass",
        "mistyterrain": "Fairy",
        "psychicterrain": "Psychic",
    }
    yield (
        "camouflage",
        by_terrain(
            generation,
            ChangeTypes(types=("Normal",)),
            {key: ChangeTypes(types=(type,)) for key, type in terrains.items()},
        ),
    )
    yield "transform", changes(Transform())

    unique = spares_if(HasAbility(who="target", tag="unique"))
    yield "roleplay", does(unique, then(ChangeAbility(how="becomes that of")), aim=FOE_OR_ALLY)
    yield "skillswap", changes(ChangeAbility(how="is swapped with that of"))
    yield "entrainment", changes(ChangeAbility(who="target", how="becomes that of", other="user"))
    yield (
        "doodle",
        does(unique, then(ChangeAbility(how="becomes that of"), ChangeAbility(who="allies", how="becomes that of"))),
    )
    yield "simplebeam", changes(ChangeAbility(who="target", ability="simple"))
    yield (
        "worryseed",
        does(
            then(ChangeAbility(who="target", ability="insomnia")),
            then(HasAbility(who="target", abilities=("insomnia",)), EndCondition(conditions=("sleep",), who="target")),
            aim=FOE_OR_ALLY,
        ),
    )

    yield "trick switcheroo", changes(ChangeItem(who="target", how="is swapped with that of"))
    yield "bestow", changes(ChangeItem(how="goes to", other="target"))
    yield "recycle", does(then(ChangeItem(how="comes back")))
    yield "corrosivegas", does(then(ChangeItem(who="target")))
