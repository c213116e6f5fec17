"""The dialog in which the party meets unprepared foes. Nothing is saved unless the GM fights or keeps them."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QSpinBox, QWidget

from dicebeast.between_battles.exploring import usual_wild_foes
from dicebeast.between_battles.lineups import size, unused_name
from dicebeast.campaign.edits import Edit
from dicebeast.content.encounter import Encounter, Recruit
from dicebeast.content.fields import Named
from dicebeast.content.party import party_lineup
from dicebeast.content.records import Creature, Species
from dicebeast.words import listed
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.encounters.backdrops import Poster
from dicebeast_desktop.pages.encounters.estimate import EstimateLine
from dicebeast_desktop.pages.encounters.faces import face_of, looks_of
from dicebeast_desktop.pages.encounters.party import PartyPanel
from dicebeast_desktop.pages.encounters.readiness import Readiness
from dicebeast_desktop.widgets import button, column, frame, label, named, row, set_role, tip

_MOST_MET = 12


class Meeting(QDialog):
    """A subclass lays out its own controls with `lay_out`, and answers `roll` with `show_foes` or `show_nobody`."""

    def __init__(self, controller: CampaignController, parent: QWidget, title: str, wild: bool = True) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.controller = controller
        self.encounter: Encounter | None = None
        self.backdrop = "meadow"
        self._catching = wild and controller.system.has("capture")
        self._newcomers: Sequence[Named] = ()
        self.number = named(QSpinBox(minimum=1, maximum=_MOST_MET), "How many to meet")
        self.number.setKeyboardTracking(False)
        self.number.setToolTip(tip(f"One for {'every two players' if wild else 'each player'}, unless you change it."))
        self.number.valueChanged.connect(self._name_number)
        players = len(party_lineup(controller.campaign).teams)
        self.number.setValue(usual_wild_foes(players) if wild else players)
        self._name_number()
        self._poster, self._estimate = Poster(controller.campaign.picture), EstimateLine(controller)
        self._readiness = Readiness(controller)
        self._headline = label(role="heading", wrap=True)
        self._headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.roll_again = button("Roll again", self.roll)
        self._keep = button("Keep for later", self._save, help="Puts it under Prepared, where it can be changed.")
        self._fight = button("Fight", self._start, "primary")
        self._fight.setDefault(True)
        self._fight.setMinimumWidth(120)
        controller.changed.connect(self._refresh)

    def lay_out(self, own: QLayout) -> None:
        party = frame(column(PartyPanel(self.controller), self._readiness, spacing=4, margin=8))
        buttons = row(self._keep, None, button("Close", self.reject), self.roll_again, self._fight)
        layout = column(own, self._poster, self._headline, party, self._estimate, buttons, spacing=10, margin=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def roll(self) -> None:
        raise NotImplementedError

    def finish_rolling(self) -> None:
        """Shows the foes at once, if dice are still in the air."""

    def show_foes(self, encounter: Encounter, headline: str, newcomers: Sequence[Named] = ()) -> None:
        """`newcomers` are the records that the encounter needs and the campaign does not have yet."""
        self.encounter, self._newcomers = encounter, newcomers
        self._say(headline, "heading")
        self._refresh()

    def show_nobody(self, why: str, rolling: bool = False) -> None:
        self.encounter, self._newcomers = None, ()
        self._say(why, "heading" if rolling else "warning")
        self._refresh()
        self._fight.setEnabled(rolling)

    def described(self, recruits: Sequence[Recruit]) -> str:
        """Such as "Pidgey (Level 2) × 2 and Rattata (Level 1)"."""
        scale, said = self.controller.system.strength, []
        for recruit, number in Counter(recruits).items():
            words = self.controller.campaign.get(Species, recruit.species).name
            if scale and recruit.strength is not None:
                words += f" ({scale.short or scale.label} {recruit.strength}{scale.unit})"
            said.append(words if number == 1 else f"{words} × {number}")
        return listed(said)

    def _say(self, text: str, role: str) -> None:
        self._headline.setText(text)
        set_role(self._headline, role)

    def _name_number(self) -> None:
        self.number.setSuffix(" foe" if self.number.value() == 1 else " foes")

    def _refresh(self) -> None:
        campaign = self.controller.campaign
        home, foes = party_lineup(campaign), []
        if self.encounter:
            self.encounter = self.encounter.changed(home=home)
            made = [
                look for each in self._newcomers if isinstance(each, Creature) and (look := face_of(campaign, each))
            ]
            foes = made or looks_of(campaign, self.encounter.away)
        self._poster.show_sides(self.backdrop, [looks_of(campaign, home), foes])
        self._readiness.show_teams(home.teams, self._catching)
        ready = bool(self.encounter and size(campaign, home))
        self._estimate.setVisible(ready and not self._newcomers)
        if self.encounter and not self._newcomers:
            self._estimate.show_encounter(self.encounter)
        self._keep.setEnabled(bool(self.encounter))
        self._fight.setEnabled(ready)

    def _start(self) -> None:
        self.finish_rolling()
        encounter, controller = self.encounter, self.controller
        if not encounter or (self._newcomers and not controller.apply(Edit(f"Add {encounter.name}", self._newcomers))):
            return
        if controller.start_battle(encounter):
            self.accept()

    def _save(self) -> None:
        assert self.encounter
        controller = self.controller
        kept = self.encounter.changed(name=unused_name(self.encounter.name, controller.campaign.all(Encounter)))
        if controller.apply(Edit(f"Keep {kept.name}", [*self._newcomers, kept])):
            self.accept()
            controller.go("Encounters", kept.id)
