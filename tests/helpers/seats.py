"""A party of players in a campaign, and pages that speak the seats' protocol with no browser."""

import json

from dicebeast import Edit, Encounter, Lineup, LiveBattle, Species, Team, Trainer
from dicebeast_desktop.cli.host import WindowlessHost
from dicebeast_desktop.web.connection import Connection
from dicebeast_desktop.web.seating import Seating

NAMES = ("Ash", "Bea", "Cal", "Dee", "Eli", "Fay", "Gus", "Hal")


def party_encounter(campaign, home=2, away=1, foes="greedy", creatures=2):
    """Saves a trainer for each team, whose id is their name in lower case, and an encounter between them."""
    species, teams, records = campaign.all(Species), [], []
    for number, name in enumerate(NAMES[: home + away]):
        kinds = [species[(number * creatures + n) % len(species)] for n in range(creatures)]
        party = [campaign.system.make_creature(campaign, kind, None) for kind in kinds]
        records += [*party, Trainer(id=name.lower(), name=name, party=[each.id for each in party])]
        teams.append(Team(trainer=name.lower(), player="person" if number < home else foes))
    encounter = Encounter(name="Party", home=Lineup(teams=teams[:home]), away=Lineup(teams=teams[home:]))
    campaign.apply(Edit("Party", [*records, encounter]))
    return encounter


def host_of(campaign, battle):
    host = WindowlessHost(campaign, LiveBattle(battle, campaign))
    return host, Seating(host)


def run_until_idle(host):
    while host.run_once(wait=0):
        pass


class Page:
    """One page, joined straight to a Seating. `settle` lets the campaign's thread do its queued work."""

    def __init__(self, seating, link, settle, device="", browser="iPhone"):
        self._seating, self._settle = seating, settle
        self.connection = Connection(link, browser)
        self.texts, self.closed, self.device = [], False, device
        if not isinstance(seating.deliver, _Pages):
            seating.deliver = _Pages()
        seating.deliver[self.connection] = self
        self.send("hello", device=device)

    def send(self, kind, **fields):
        """Returns the last message that came back, other than a view."""
        self.send_text(json.dumps({"type": kind, **fields}))
        return next((each for each in reversed(self.messages) if each["type"] != "view"), None)

    def send_text(self, text):
        self._seating.received(self.connection, text)
        self._settle()

    def drop(self):
        self._seating.disconnected(self.connection)
        self._settle()

    @property
    def messages(self):
        return [json.loads(text) for text in self.texts]

    def last(self, kind):
        start = f'{{"type":"{kind}"'
        return json.loads(next(text for text in reversed(self.texts) if text.startswith(start)))

    @property
    def view(self):
        return self.last("view")

    def claim(self, name):
        [key] = [each["key"] for each in self.last("lobby")["trainers"] if each["name"] == name]
        self.device = self.send("claim", trainer=key)["device"]

    def choose(self, option=0):
        request = self.view["requests"][0]
        self.send("choose", request=request["id"], option=options_of(request)[option]["key"])


def options_of(decision):
    """Every way to take a large button."""
    return [option for choice in decision["choices"] if not choice["menu"] for option in choice["options"]]


class _Pages(dict):
    def __call__(self, deliveries):
        for connection, text in deliveries:
            if text is None:
                self[connection].closed = True
            else:
                self[connection].texts.append(text)
