"""Tries one record in all its scenarios, and gives a verdict."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from comparison import scenarios
from comparison.battles import GENERATIONS, changed, move_id, plan_of
from comparison.differences import Runs, compare, our_change, their_change, tidy
from comparison.intended import reason_for
from comparison.ours import Dicebeast
from comparison.showdown import Showdown

CONFIRMED, DIFFERS, NOT_EXERCISED = "confirmed", "differs", "not exercised"
_CATEGORIES = {"Physical": "poke", "Special": "zap"}
# Dicebeast does not offer a move for one foe against the partner. That counts as a difference only for these.
_FOR_AN_ALLY = {"healpulse", "floralhealing", "pollenpuff", "decorate", "instruct", "afteryou", "spotlight"}
_SPREADS = {"allAdjacentFoes": "-spread", "allAdjacent": "-around"}


@dataclass
class Verdict:
    exercised: list = field(default_factory=list)  # the names of the scenarios in which the record did something
    differences: list = field(default_factory=list)
    intended: dict = field(default_factory=dict)  # the first difference for each reason

    @property
    def word(self):
        return DIFFERS if self.differences else CONFIRMED if self.exercised else NOT_EXERCISED


class Trials:
    def __init__(self, system_id, library):
        self.library, self.ours, self._showdown = library, Dicebeast(system_id, library), Showdown()
        self.catalogue = self._showdown.ask({"catalogue": GENERATIONS[library]})
        self._mentioned_by = defaultdict(list)
        for move, entry in self.catalogue["move"].items():
            for word in entry["mentions"]:
                self._mentioned_by[word].append(move)
        self._their_control = cache(lambda plan, move: tidy(self._ask(json.loads(plan)), move))
        self._our_control = cache(lambda plan, move: tidy(self.ours.play(json.loads(plan)), move))

    def _ask(self, plan):
        facts = self._showdown.ask(plan)
        if "error" in facts:
            raise LookupError(facts["error"])
        return facts

    def plans(self, record, thorough=True):
        """For each scenario that the library can play: it, the trial's plan, the control's, and the control's move."""
        entry, library = self.catalogue[record.kind][record.id], self.library
        if record.kind == "move":
            base = _CATEGORIES.get(entry["category"])
            control = f"{base}-{entry['type']}{_SPREADS.get(entry['target'], '')}" if base else "wait-idle"
            for scene in scenarios.for_move(record.id, entry, self._mentioned_by[record.id]):
                yield scene, plan_of(scene, library, record.id), plan_of(scene, library, control), move_id(control)
            return
        for scene in scenarios.for_holder(entry | {"owner": self._owner(record, entry)}, thorough):
            if record.kind not in scene.creatures.get("user", {}):
                holding = scene._replace(creatures=changed(scene.creatures, "user", **{record.kind: record.id}))
                yield scene, plan_of(holding, library), plan_of(scene, library), ""

    def _owner(self, record, entry):
        """The species to try it on. In the games, a form that an orb or mask gives is taken before the battle."""
        forms = getattr(self.ours.content.of_kind("species").get(entry["owner"]), "forms", ())
        given = (
            form.species for form in forms if form.item == record.id and not re.search("mega|primal", form.species)
        )
        return next(given, entry["owner"])

    def runs(self, record, plan, control, move):
        """Showdown's facts and ours."""
        named = record.id if record.kind == "move" else ""
        games = Runs(tidy(self._ask(plan), named), self._their_control(json.dumps(control), move))
        return games, Runs(tidy(self.ours.play(plan), named), self._our_control(json.dumps(control), move))

    def verdict(self, record, thorough=False):
        """Unless `thorough`, an ability or item meets all the scenarios only if the likely ones do not exercise it."""
        verdict = self._verdict(record, thorough)
        return verdict if thorough or verdict.exercised or record.kind == "move" else self._verdict(record, True)

    def _verdict(self, record, thorough):
        verdict, usual = Verdict(), (0, 0)
        if not (entry := self.catalogue[record.kind].get(record.id)):
            return verdict
        for scene, plan, control, move in self.plans(record, thorough):
            if not (self.ours.has(plan) and self._types_exist(plan)):
                continue
            try:
                games, ours = self.runs(record, plan, control, move)
            except LookupError as error:
                if type(error) is LookupError:  # Showdown cannot play it
                    continue
                verdict.differences.append(f"{scene.name}: Dicebeast fails with {error!r}")
                continue
            except Exception as error:
                verdict.differences.append(f"{scene.name}: Dicebeast fails with {error!r}")
                continue
            if any(what == "untried" for _, _, what in ours.trial) and record.id not in _FOR_AN_ALLY:
                continue
            if record.kind == "move" and scene.name == "plain" and entry["category"] != "Status":
                usual = their_change(games, (1, "foe", "is hit")), our_change(ours, (1, "foe", "is hit"))
            exercised, found = compare(games, ours, usual, own=[(record.kind, record.id)])
            if exercised or (
                move and (entry["multihit"] or not entry["scripted"]) and (1, "foe", "is hit") in games.trial
            ):
                verdict.exercised.append(scene.name)
            self._judge(verdict, record, scene, found)
        return verdict

    def _types_exist(self, plan):
        return self.library == "modern" or not any("Fairy" in c["types"] for s in plan["sides"] for c in s.values())

    def _judge(self, verdict, record, scene, found):
        """A round's differences go together, so a reason for one is a reason for all."""
        lines = [f"{scene.name}: {difference}" for difference in found]
        reasons = {reason: line for line in lines if (reason := reason_for(record.id, line))}
        verdict.intended = reasons | verdict.intended
        verdict.differences += [] if reasons else lines
