"""One side of an encounter: its teams, who is in them, and who plays them."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QFrame, QLabel, QPushButton, QSpinBox, QWidget

from dicebeast import limits
from dicebeast.between_battles.lineups import bringing, joined, led_by, members, size, with_teams
from dicebeast.between_battles.rest import ailments
from dicebeast.content.encounter import PLAYERS, Lineup, Player, Team
from dicebeast.content.fields import Named
from dicebeast.content.party import Group, players
from dicebeast.content.records import Creature, Species, Trainer
from dicebeast.content.teams import creatures_of
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.faces import Face, face_of
from dicebeast_desktop.pages.encounters.party import TrainerTicks
from dicebeast_desktop.pages.encounters.search import LineupSearch
from dicebeast_desktop.widgets import (
    OneLine,
    button,
    clear,
    column,
    follow_text_size,
    frame,
    label,
    named,
    row,
    scrolling,
    tick_box,
    tip,
)
from dicebeast_desktop.widgets.strength_box import StrengthBox
from dicebeast_desktop.widgets.tab_order import tab_as_laid_out
from dicebeast_desktop.widgets.wheel import ignore_wheel

_ROOMY_TEXT, _SHORT_NAME = 14, 24  # with larger text or more letters, a name needs a line to itself
_WHO_PLAYS = (
    "Who chooses this team's actions. Greedy takes the best hit now; careful also weighs conditions and healing."
)


class SidePanel(QFrame):
    """Edits one side's Lineup, with a card for each team."""

    edited = Signal()
    joined = Signal()

    def __init__(self, controller: CampaignController, title: str, player: Player) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._controller, self._campaign, self._player = controller, controller.campaign, player
        self.lineup = Lineup()
        self.search = LineupSearch(controller.campaign, f"Add to {title}")
        self._count = OneLine(role="muted")
        self._active = named(QSpinBox(suffix=" active"), f"Active for {title}")
        self._active.setKeyboardTracking(False)
        self._active.setRange(1, limits.CREATURES_IN_A_BATTLE)
        self._active.setToolTip(tip("How many are on the field at once. The others wait on the bench."))
        self._missed = label(role="warning", wrap=True)
        self._party = TrainerTicks("{} fights", "Is in this fight.")
        self._waiting = label(role="help", wrap=True)
        self._teams = column()
        self._area = scrolling(column(self._teams, None, spacing=0))
        heading = row(label(title, "heading"), self._count, None, self._active)
        self.setLayout(column(heading, self.search, self._missed, self._party, self._waiting, self._area, margin=12))
        self._missed.hide()
        self._active.setHidden(controller.system.duel)
        self._party.ticked.connect(self._tick_player)
        self.search.picked.connect(self._add)
        self.search.missed.connect(self._show_miss)
        self._active.valueChanged.connect(lambda n: self._change(self.lineup.changed(active=n), redraw=False))
        follow_text_size(self, controller.settings, self._fit)

    def _fit(self, em: int) -> None:
        self._active.setFixedWidth(5 * em + 30)
        self.show_lineup(self.lineup)

    def _retire_boxes(self) -> None:
        """Silences the strength boxes, which on being removed would send a half-typed number to another row."""
        for box in self.findChildren(StrengthBox):
            box.blockSignals(True)

    def show_lineup(self, lineup: Lineup) -> None:
        self._retire_boxes()
        self.lineup = lineup
        everyone = size(self._campaign, lineup)
        self._count.setText(self._controller.glossary.counted(everyone, "creature") if everyone else "")
        self._active.blockSignals(True)
        self._active.setValue(lineup.active or (everyone if self._controller.system.all_active else len(lineup.teams)))
        self._active.blockSignals(False)
        self._show_party()
        clear(self._teams)
        for index, team in enumerate(lineup.teams):
            card = self._card(index, team)
            self._teams.addWidget(card)
            ignore_wheel(card)
            card.show()
        tab_as_laid_out(self)
        if not lineup.teams:
            advice = label("Type a name above and press Enter,\nor click there to browse.", "muted", wrap=True)
            advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._teams.addLayout(column(advice, margin=24))

    def _show_party(self) -> None:
        """A side that people play lists all the players. Any side says why some of its trainers start on the bench."""
        lineup, system = self.lineup, self._controller.system
        everyone = players(self._campaign) if self._player == "person" else []
        self._party.show_trainers(everyone, [team.trainer for team in lineup.teams])
        self._party.setVisible(len(everyone) > 1)
        teams = len(lineup.teams)
        self._waiting.setVisible(teams > (1 if system.duel else lineup.active or teams))
        self._waiting.setText(
            system.glossary.say("These rules are one against one, so the trainers come in one after another.")
            if system.duel
            else system.glossary.say("Some trainers start with nobody on the field. With {} active, all play.", teams)
        )

    def _tick_player(self, trainer: str, fights: bool) -> None:
        if fights:
            self._change(joined(self._campaign, self.lineup, self._campaign.get(Trainer, trainer), self._player))
        else:
            self._change(with_teams(self.lineup, [team for team in self.lineup.teams if team.trainer != trainer]))

    def _show_miss(self, missed: bool) -> None:
        if self._campaign.of_kind(Species.kind):
            self._missed.setText("Nothing in this campaign has that name.")
        else:
            self._missed.setText(
                self._controller.say("This campaign has no species[s] yet. Make or import some on the Species page.")
            )
        self._missed.setVisible(missed)

    def _add(self, picked: Named | Group) -> None:
        lineup = self.lineup
        for record in picked.trainers if isinstance(picked, Group) else [picked]:
            lineup = joined(self._campaign, lineup, record, self._player)
        self._change(lineup)
        self.joined.emit()

    def _change(self, lineup: Lineup, redraw: bool = True) -> None:
        self.lineup = lineup
        if redraw:
            self._retire_boxes()
            self.search.setFocus()
            self.show_lineup(lineup)
        else:
            self._show_party()
        self.edited.emit()

    def _replace(self, index: int, team: Team | None, redraw: bool = True) -> None:
        teams = list(self.lineup.teams)
        teams[index : index + 1] = [team] if team and (team.trainer or team.creatures or team.recruits) else []
        self._change(with_teams(self.lineup, teams), redraw)

    def _bring(self, index: int, creature: Creature, brought: bool) -> None:
        self._replace(index, bringing(self._campaign, self.lineup.teams[index], creature, brought))

    def _dismiss(self, index: int, place: int) -> None:
        team = self.lineup.teams[index]
        self._replace(index, team.changed(recruits=team.recruits[:place] + team.recruits[place + 1 :]))

    def _strengthen(self, index: int, place: int, box: StrengthBox, _value: int) -> None:
        team = self.lineup.teams[index]
        recruits = list(team.recruits)
        recruits[place] = recruits[place].changed(strength=box.strength())
        self._replace(index, team.changed(recruits=recruits), redraw=False)

    def _choose_player(self, index: int, choice: int) -> None:
        self._replace(index, self.lineup.teams[index].changed(player=list(PLAYERS)[choice]), redraw=False)

    def _leaders(self, index: int) -> QComboBox:
        def lead(choice: int) -> None:
            if choice:
                self._change(led_by(self.lineup, index, trainers[choice - 1].id))

        trainers = self._campaign.all(Trainer)
        box = named(QComboBox(), self._controller.say("Trainer for those with none"))
        box.setToolTip(
            tip(self._controller.say("Puts these under a trainer for this fight, with any items that they have."))
        )
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItems([self._controller.say("No trainer"), *(trainer.name for trainer in trainers)])
        box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
        box.activated.connect(lead)
        return box

    def _card(self, index: int, team: Team) -> QFrame:
        trainer = self._campaign.find(Trainer, team.trainer)
        name = trainer.name if trainer else self._controller.say("those with no trainer")
        player = named(QComboBox(), f"Who plays {name}")
        player.setToolTip(tip(self._controller.say(_WHO_PLAYS)))
        player.addItems(list(PLAYERS.values()))
        player.setCurrentText(PLAYERS[team.player])
        player.activated.connect(partial(self._choose_player, index))
        leader = _whole_name(name, "heading") if trainer else self._leaders(index)
        heading = row(leader, _cross(name, partial(self._replace, index, None)))
        heading.setStretch(0, 1)
        lines = column(heading, spacing=4, margin=8)
        if self._controller.settings.text_size > _ROOMY_TEXT or (trainer and len(name) > _SHORT_NAME):
            lines.addWidget(player)
        else:
            heading.insertWidget(1, player)
        lines.addLayout(column(*self._recruits(index, team), *self._creatures(index, team, trainer), spacing=2))
        return frame(lines, "card")

    def _creatures(self, index: int, team: Team, trainer: Trainer | None) -> Iterator[QBoxLayout]:
        campaign, system = self._campaign, self._controller.system
        party, brought = creatures_of(campaign, trainer.party if trainer else ()), members(campaign, team)
        for creature in party + [each for each in brought if each not in party]:
            control: QWidget
            if creature in party:
                control = tick = tick_box("", f"Bring {creature.name}", creature in brought, "Comes to this fight.")
                tick.toggled.connect(partial(self._bring, index, creature))
            else:
                control = _cross(creature.name, partial(self._bring, index, creature, False))
            rank = system.builder.creature_sheet(campaign, creature, trainer).rank
            facts = (rank, *campaign.get(Species, creature.species).types)
            yield self._line(creature, facts, [control], faded=creature not in brought)

    def _recruits(self, index: int, team: Team) -> Iterator[QBoxLayout]:
        campaign, system = self._campaign, self._controller.system
        for place, recruit in enumerate(team.recruits):
            species = campaign.get(Species, recruit.species)
            controls: list[QWidget] = [_cross(species.name, partial(self._dismiss, index, place))]
            if system.strength:
                box = StrengthBox(system.strength, recruit.strength)
                box.setFixedWidth(box.fontMetrics().horizontalAdvance(f"{box.specialValueText()}0") + 36)
                box.valueChanged.connect(partial(self._strengthen, index, place, box))
                controls.insert(0, named(box, f"{system.strength.label} of {species.name}"))
            yield self._line(species, species.types, controls)

    def _line(self, who: Named, facts: tuple[str, ...], controls: list[QWidget], faded: bool = False) -> QBoxLayout:
        campaign = self._campaign
        hurt = ailments(self._controller.system, campaign, who) if isinstance(who, Creature) else ""
        said = (" · ".join(filter(None, facts)), "help"), (hurt, "warning")
        detail = row(*(OneLine(text, role) for text, role in said if text), None)
        words = column(None, _whole_name(who.name, "muted" if faded else ""), detail, None, spacing=0)
        if self._controller.settings.text_size > _ROOMY_TEXT and isinstance(controls[0], StrengthBox):
            box, *controls = controls
            words.insertLayout(3, row(box, None))
        line = row(Face(face_of(campaign, who), campaign.picture, faded=faded), words, *controls)
        line.setStretch(1, 1)
        return line


def _whole_name(name: str, role: str) -> QLabel:
    """A label that wraps a long name rather than widen its card, and has it whole in the tooltip."""
    made = label(name, role, wrap=True)
    made.setMinimumWidth(30)
    made.setToolTip(tip(name))
    return made


def _cross(name: str, remove: partial[None]) -> QPushButton:
    return named(button("×", remove, "quiet", f"Remove {name}"), f"Remove {name}")
