"""The card on which one rule is edited: when, if, then."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QMenu

from dicebeast.content.validation import plain_reason
from dicebeast.effects.rule import Rule
from dicebeast.effects.vocabulary import Vocabulary
from dicebeast.words import capitalised
from dicebeast_desktop.controller import CampaignController
from dicebeast_desktop.pages.editors.controls import FieldSpec
from dicebeast_desktop.pages.editors.form import Form, scroll_to
from dicebeast_desktop.pages.editors.rules import wording, words
from dicebeast_desktop.pages.editors.rules.clause import ClauseList, fill_grouped
from dicebeast_desktop.widgets import button, column, frame, label, literal, named, row
from dicebeast_desktop.widgets.menu_buttons import add_entry, menu_button
from dicebeast_desktop.widgets.painting import text_size


class RuleCard(QFrame):
    """Edits one rule.

    `draft` is what the menus say, and `rule` the latest valid draft. An invalid draft stays on show, with the reason.
    """

    edited = Signal()
    removed = Signal()

    def __init__(self, controller: CampaignController, vocabulary: Vocabulary, rule: Rule, draft: Rule) -> None:
        super().__init__()
        self._say = controller.say
        self.setProperty("role", "card")
        self.rule, self.draft, self._vocabulary = rule, draft, vocabulary
        self._when = named(menu_button("", "The moment at which it acts.", self._offer_triggers, "word"), "When")
        self._lists = {
            name: ClauseList(FieldSpec(controller, Rule, name), vocabulary, lambda: self.draft.when)
            for name in ("tests", "then")
        }
        for name, parts in self._lists.items():
            parts.show_value(getattr(draft, name))
            parts.edited.connect(partial(self._take_list, name))
        self._make_rare = partial(Form, controller, Rule, ["whose", "order"] if vocabulary.has_carrier else ["order"])
        self._rare: Form | None = None
        self._problem = label("", "error", wrap=True)
        self._mend = menu_button("Move it to", "The moments at which all of this can happen.", self._offer_fits, "way")
        self._advice = label("", "warning", wrap=True)
        self._lay_out()
        self._show()

    def commit(self) -> None:
        for parts in self._lists.values():
            parts.commit()
        if self._rare:
            self._rare.commit()

    def _lay_out(self) -> None:
        more = named(button("More", self._toggle_rare, "add", "Whose moment it is, and its order."), "More of the rule")
        more.setCheckable(True)
        remove = named(button("✕", self.removed.emit, "add", "Remove this rule."), "Remove the rule")
        self._when.setMinimumWidth(6 * text_size())
        tests, then = self._lists.values()
        self._if, self._then = tests, frame(_headed("Then", then), "")
        self._misfit = frame(column(self._problem, row(self._mend, None), spacing=4), "")
        self._body = column(
            _headed("When", row(self._when, None, more, remove, spacing=2)),
            self._if,
            self._then,
            _headed("", row(tests.adder, then.adder, None, spacing=2)),
            self._misfit,
            self._advice,
            spacing=5,
            margin=8,
        )
        self.setLayout(self._body)

    def _toggle_rare(self) -> None:
        if self._rare:
            self._rare.setVisible(self._rare.isHidden())
        else:
            self._rare = self._make_rare()
            self._rare.show_record(Rule(whose=self.draft.whose, order=self.draft.order))
            self._rare.edited.connect(lambda rule: self._change(whose=rule.whose, order=rule.order))
            self._body.insertWidget(1, self._rare)

    def _offer_triggers(self, menu: QMenu) -> None:
        offered = self._vocabulary.triggers
        common = [trigger for trigger in wording.COMMON_TRIGGERS if trigger in offered]
        rest = sorted((each for each in offered if each not in common), key=wording.trigger_group)
        fill_grouped(
            menu, list(map(self._entry, common)), [(wording.trigger_group(each), *self._entry(each)) for each in rest]
        )

    def _offer_fits(self, menu: QMenu) -> None:
        for trigger in self._fitting_triggers():
            add_entry(menu, *self._entry(trigger))

    def _entry(self, trigger: str) -> tuple[str, Callable[[], None]]:
        return capitalised(self._say(wording.opening(trigger, self.draft.whose))), partial(self._change, when=trigger)

    def _fitting_triggers(self) -> Sequence[str]:
        return [each for each in self._vocabulary.triggers if all(part.fits(each) for part in self.draft.then)]

    def _take_list(self, name: str) -> None:
        self._change(**{name: self._lists[name].value()})

    def _change(self, **fields: Any) -> None:
        self.draft = self.draft.model_copy(update=fields)
        self._show()
        self.edited.emit()
        if not self._misfit.isHidden():
            QTimer.singleShot(0, self._misfit, partial(scroll_to, self._misfit))

    def _show(self) -> None:
        draft, problem = self.draft, ""
        try:
            if (valid := draft.changed()) != self.rule:
                self.rule = valid
        except ValidationError as error:
            problem = plain_reason("The list", error.errors()[0])
        self._when.setText(literal(self._say(wording.opening(draft.when, draft.whose)).removeprefix("when ") + " ▾"))
        self._if.setVisible(bool(draft.tests))
        self._then.setVisible(bool(draft.then))
        mendable = bool(problem) and draft.when not in (fitting := self._fitting_triggers()) and bool(fitting)
        cure = "Move it to another moment, or change it." if mendable else "Put it in a rule of its own."
        self._problem.setText(f"⚠ Not saved yet. {problem} {cure}")
        self._misfit.setVisible(bool(problem))
        self._mend.setVisible(mendable)
        self._advice.setText(advice := "" if problem else self._vocabulary.doubt_about(draft))
        self._advice.setVisible(bool(advice))


def _headed(heading: str, part: Any) -> QBoxLayout:
    """A line of the card, with its first word in the margin."""
    word = label(heading, "keyword")
    word.setFixedSize(*words.margin_size())
    line = row(column(word, None), part, spacing=4)
    line.setStretch(1, 1)
    return line
