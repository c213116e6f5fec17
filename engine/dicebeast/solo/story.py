"""The fact generator, and the scene dealer built on it."""

from dicebeast.battle.state import NOBODY
from dicebeast.content.collection import Content
from dicebeast.content.journal import Entry, SoloTables
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.dice.sources import Dice

FACTS_IN_A_TWIST = 2
FACTS_IN_A_SETTING = 4


def roll_facts(tables: SoloTables, count: int, dice: Dice) -> Entry:
    facts, rolled = [], []
    for _ in range(count):
        row, place = dice.total(NOBODY, "Category", 12), dice.total(NOBODY, "Word", 12)
        category = tables.facts[row - 1]
        facts.append((category.name, category.words[place - 1]))
        rolled.append(f"{row} and {place}")
    return Entry(topic="facts", facts=tuple(facts), working=f"Rolled for facts: {'; '.join(rolled)}.")


def explain_twist(tables: SoloTables, answer: Entry, dice: Dice) -> Entry:
    """The answer, with the two facts that say what its "also" or "however" is."""
    rolled = roll_facts(tables, FACTS_IN_A_TWIST, dice)
    return answer.changed(facts=rolled.facts, working=f"{answer.working} {rolled.working}", twist=False)


def foes(content: Content) -> list[Species]:
    """The species that are in nobody's party, or all of them if that leaves none."""
    members = (content.get(Creature, member) for trainer in content.all(Trainer) for member in trainer.party)
    friends = {member.species for member in members}
    return [species for species in content.all(Species) if species.id not in friends] or content.all(Species)


def deal_scene(content: Content, dice: Dice) -> Entry:
    """A setting, a foe, and a plot question to ask when the scene has been played."""
    tables = content.one(SoloTables)
    scene = roll_facts(tables, FACTS_IN_A_SETTING, dice).changed(topic="scene", result="A new scene")
    if choice := foes(content):
        foe = choice[dice.total(NOBODY, "Foe", len(choice)) - 1 if len(choice) > 1 else 0]
        scene = scene.changed(result=f"A scene with {foe.name}", foe=foe.id)
    return scene.changed(question=tables.plot_questions[dice.total(NOBODY, "Plot", 12) - 1])
