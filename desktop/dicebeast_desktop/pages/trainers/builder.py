"""The team builder: one creature's portrait and health, its sheet, and its moves."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from dicebeast.battle.view_model import Card
from dicebeast.between_battles.members import Member, notes_last
from dicebeast.between_battles.rest import rest, rested
from dicebeast.content.records import Creature, Evolution, Move, Species
from dicebeast.content.references import naming_fields
from dicebeast.content.shapes import shapes
from dicebeast.exchange.tables import named_model
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors import PictureBox, RecordForm, RecordPicker, SheetTable
from dicebeast_desktop.pages.trainers import actions
from dicebeast_desktop.pages.trainers.moves import MovesPanel
from dicebeast_desktop.pages.trainers.painting import ChipLine, draw_bar, health_colour, painter_on
from dicebeast_desktop.scene.board.painting import LEFT, RIGHT, write
from dicebeast_desktop.widgets import (
    button,
    column,
    follow_text_size,
    label,
    literal,
    named,
    row,
    scrolling,
    theme,
    tip,
)
from dicebeast_desktop.widgets.menu_buttons import menu_button


class CreatureBuilder(QWidget):
    """Shows and edits the chosen creature."""

    _member: Member

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        system = controller.system
        model = named_model(system, Creature.kind)
        often = [*([system.builder.award.field] if system.builder.award else []), "damage"]
        name = RecordForm(controller, model, only=["name"], inline=True, headed=False)
        quick = RecordForm(controller, model, only=often, columns=len(often))
        stepped = [field for field, shape in shapes(model).items() if "stepped" in shape.hints]
        carried = [field for field, _ in naming_fields(model)]
        self._carried = RecordForm(controller, model, only=carried, inline=True)
        skip = ["name", *often, *stepped, *carried]
        details = RecordForm(controller, model, notes_last(model), skip=skip, columns=1)
        self.forms = (name, quick, self._carried, details)
        for form in self.forms:
            form.edited.connect(partial(actions.save, controller))
        self._picture = PictureBox(controller, 96)
        self._types, self._conditions = ChipLine(centred=True), ChipLine(centred=True)
        self._health = _Health(system.rules.health)
        self._caption = label("", "help", wrap=True)
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._sheet = SheetTable()
        self._sheet.upgraded.connect(partial(actions.save, controller))
        self._moves = MovesPanel(controller) if Move.kind in system.models else None

        self._rest = named(button("Rest", self._take_rest, "way", "Heals it, and restores what it has spent."), "Rest")
        self._evolve = menu_button("Evolve", "", self._offer_evolutions, "way")
        self._ready = label("✓ Ready to evolve", "good", wrap=True)
        self._ready.setAlignment(Qt.AlignmentFlag.AlignCenter)
        more = menu_button("Manage", controller.say("Move, copy, print or release it."), self._offer_actions, "way")

        buttons = row(self._rest, self._evolve, spacing=4), more, self._ready
        about = self._caption, self._types, self._health, self._conditions
        who = column(self._picture, name, *about, *buttons, None, spacing=5)
        identity = scrolling(who)
        follow_text_size(self, controller.settings, lambda em: identity.setFixedWidth(round(10.7 * em)))
        numbers = column(self._carried, self._sheet, spacing=8)
        extras = column(label("Details", "heading"), quick, details, None)
        for layout in (numbers, extras):
            layout.setContentsMargins(0, 0, 6, 0)
        if self._moves:
            numbers.addLayout(extras)
        else:
            numbers.addStretch(1)
        self._halves = scrolling(numbers), self._moves or scrolling(extras)
        self._half = named(QTabBar(expanding=False, drawBase=False), "Part of the sheet")
        for title in ("Stats", "Moves" if self._moves else "Details"):
            self._half.addTab(title)
        self._half.currentChanged.connect(self._fit)
        halves = row(*self._halves, spacing=14)
        halves.setStretch(0, 15)
        halves.setStretch(1, 13 if self._moves else 10)
        self.setLayout(row(identity, column(self._half, halves, spacing=6), spacing=14))
        follow_text_size(self, controller.settings, lambda _: self._fit())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Shows the stats and the moves side by side, or as tabs where there is no room."""
        narrow = self.width() < 53 * self._controller.settings.text_size
        self._half.setVisible(narrow)
        for place, half in enumerate(self._halves):
            half.setHidden(narrow and place != self._half.currentIndex())

    def show_member(self, member: Member) -> None:
        self._member = member
        creature, builder = member.creature, self._controller.system.builder
        for form in self.forms:
            form.show_record(creature)
        self._picture.show_record(creature)
        self._caption.setText(member.caption)
        self._caption.setVisible(bool(member.caption))
        self._types.show_chips(member.types)
        self._conditions.show_chips(member.card.chips)
        self._health.show_card(member.card)
        on_bars = {self._controller.system.rules.health, *(meter.label for meter in member.card.meters)}
        facts = tuple((name, fact) for name, fact in member.sheet.facts if name not in on_bars)
        self._sheet.show_sheet(member.sheet._replace(facts=facts))
        for picker in self._carried.findChildren(RecordPicker):
            picker.preferred = getattr(member.species, "abilities", ())
        if self._moves:
            self._moves.show_member(member)
        self._rest.setEnabled(bool(rested(self._controller.system, [creature])))
        ways = member.species.evolutions
        self._evolve.setVisible(bool(ways))
        self._evolve.setToolTip(tip("\n".join(map(self._in_words, ways))))
        ready = any(
            self._level(way) and builder.ready_to_evolve(creature, way, self._controller.campaign) for way in ways
        )
        self._ready.setVisible(ready)

    def _take_rest(self) -> None:
        self._controller.apply(rest(self._controller.system, [self._member.creature]))

    def _level(self, way: Evolution) -> int | None:
        return self._controller.system.strength_from_video(way.level, self._controller.campaign) if way.level else None

    def _in_words(self, way: Evolution) -> str:
        level = self._level(way)
        usually = ", ".join(filter(None, (f"level {level}" if level else "", way.how)))
        return f"Into {self._controller.campaign.get(Species, way.species).name}" + (f" ({usually})" if usually else "")

    def _offer_actions(self, menu: QMenu) -> None:
        actions.fill_menu(menu, self._controller, self, self._member.creature.id)

    def _offer_evolutions(self, menu: QMenu) -> None:
        for way in self._member.species.evolutions:
            into = self._controller.campaign.get(Species, way.species)
            menu.addAction(
                literal(self._in_words(way)),
                partial(actions.evolve, self._controller, self, self._member.creature, into),
            )


class _Health(QWidget):
    """A bar for a creature's HP, and one for each of its meters."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._bars: list[tuple[str, str, float]] = []

    def show_card(self, card: Card) -> None:
        self._bars = [(self._name, card.hp_text, card.hp / max(1, card.max_hp))]
        self._bars += [(m.label, f"{m.value} / {m.maximum}", m.value / max(1, m.maximum)) for m in card.meters]
        self.setFixedHeight(len(self._bars) * (self.font().pixelSize() + 10))
        self.setAccessibleName(", ".join(f"{name} {text}" for name, text, _ in self._bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em = theme.colours(), self.font().pixelSize()
        with painter_on(self) as painter:
            for place, (name, text, share) in enumerate(self._bars):
                line = QRectF(1, place * (em + 10), self.width() - 2, em + 2)
                write(painter, line, name, em - 2, colours.muted, align=LEFT)
                write(painter, line, text, em - 2, colours.text, True, RIGHT)
                fill = colours.info if place else health_colour(share, colours)
                draw_bar(painter, QRectF(1, line.bottom(), line.width(), 5), share, fill, colours)
