"""What can be done to a creature. Each is one undoable edit."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from dicebeast.between_battles import growth
from dicebeast.campaign.edits import Edit
from dicebeast.content.fields import Named, new_id
from dicebeast.content.heroes import hero_of
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.teams import Place, moved, trainer_of
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.deleting import deletion
from dicebeast_desktop.pages.editors.schema import sheet_edit
from dicebeast_desktop.pages.trainers.printed_sheet import PrintJob
from dicebeast_desktop.pages.trainers.printing import print_sheets, save_pdf
from dicebeast_desktop.widgets import literal, message

NO_TRAINER, UNOWNED = "No trainer", "Unowned creatures"


def save(controller: CampaignController, record: Named) -> None:
    """Saves a changed creature or trainer, unless it has been deleted meanwhile."""
    if saved := controller.campaign.find(type(record), record.id):
        controller.apply(sheet_edit(saved, record))


def add(controller: CampaignController, creature: Creature, trainer: Trainer | None, place: Place) -> bool:
    return controller.apply(
        Edit(f"Add {creature.name}", [creature, *moved(controller.campaign, creature.id, trainer, place)])
    )


def move(controller: CampaignController, creature_id: str, to: Trainer | None, place: Place, before: str = "") -> None:
    creature = controller.campaign.find(Creature, creature_id)
    if creature and (trainers := moved(controller.campaign, creature_id, to, place, before)):
        left = [each for each in _as_hero(controller, creature_id) if not to or each.id != to.id]
        gone = deletion(controller.campaign, left)
        kept = [each for each in trainers if each.id not in {other.id for other in left}]
        controller.apply(Edit(f"Move {creature.name}", [*kept, *gone.put], gone.delete))


def _as_hero(controller: CampaignController, creature_id: str) -> list[Trainer]:
    """The trainer that only stands for this creature, if there is one. It goes when the creature does."""
    trainer = None if controller.system.has("trainers") else trainer_of(controller.campaign, creature_id)
    return [trainer] if trainer and hero_of(controller.campaign, trainer) else []


def release(controller: CampaignController, creature_id: str) -> None:
    creature = controller.campaign.get(Creature, creature_id)
    gone = deletion(controller.campaign, [creature, *_as_hero(controller, creature_id)])
    controller.apply(Edit(controller.say("Release {}", creature.name), gone.put, gone.delete))


def evolve(controller: CampaignController, parent: QWidget, creature: Creature, into: Species) -> None:
    edit = growth.evolve(controller.system.builder, controller.campaign, creature, into)
    evolved, award = edit.put[0], controller.system.builder.award
    gain = getattr(evolved, award.field) - getattr(creature, award.field) if award else 0
    if controller.apply(edit) and award and gain:
        message(parent, f"{creature.name} has evolved, and gains {gain:,} {award.label.lower()} to spend on its stats.")


def fill_menu(menu: QMenu, controller: CampaignController, parent: QWidget, creature_id: str) -> None:
    creature, trainer = controller.campaign.get(Creature, creature_id), trainer_of(controller.campaign, creature_id)
    send = partial(move, controller, creature_id)
    place: Place = "box" if trainer and creature_id in trainer.box else "party"
    if trainer:
        ids: tuple[str, ...] = (*getattr(trainer, place), "")  # in front of nobody is last
        lead = trainer.party[0] if trainer.party else ""
        at = ids.index(creature_id)
        if creature_id != lead:
            menu.addAction("Make the lead", lambda: send(trainer, "party", lead))
        if at:
            menu.addAction("Move earlier", lambda: send(trainer, place, ids[at - 1]))
        if ids[at + 1]:
            menu.addAction("Move later", lambda: send(trainer, place, ids[at + 2]))
        other: Place = "party" if place == "box" else "box"
        if controller.system.has("box") or other == "party":
            menu.addAction(f"Move to the {other}", lambda: send(trainer, other))
    give = menu.addMenu("Give to" if controller.system.has("trainers") else "Join")
    give.setStyleSheet("QMenu { menu-scrollable: 1; }")
    for each in sorted(controller.campaign.all(Trainer), key=lambda each: each.name.casefold()):
        if each != trainer:
            give.addAction(literal(each.name), partial(send, each, "party"))
    if trainer:
        give.addAction(controller.say(NO_TRAINER), lambda: send(None, "party"))
    give.setEnabled(not give.isEmpty())
    menu.addAction("Make a twin", lambda: add(controller, creature.changed(id=new_id()), trainer, place))
    menu.addSeparator()
    job = PrintJob(creature.name, trainer, [creature], with_trainer=False)
    menu.addAction("Print its sheet…", lambda: print_sheets(controller, parent, job))
    menu.addAction("Save its sheet as PDF…", lambda: save_pdf(controller, parent, job))
    menu.addSeparator()
    menu.addAction(controller.say("Release"), lambda: release(controller, creature_id))
