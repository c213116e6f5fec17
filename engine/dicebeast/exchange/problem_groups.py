"""Cuts a long list of problems short, by naming each cause once."""

import re
from typing import NamedTuple

from dicebeast.exchange.preview import Preview, Problem
from dicebeast.words import counted, some

_MOST_IN_FULL, _MOST_CAUSES, _EXAMPLES = 20, 8, 3
_SUBJECT = re.compile(r"^[^“]*'s (?=[A-Z])|^[^“:]*: ")  # "Mosslet's Attack is…", "Mosslet: …"
_QUOTATION = re.compile(r"“[^”]*”")


class ProblemLine(NamedTuple):
    """One line of a list of problems."""

    text: str
    problem: Problem | None = None  # None where it counts others


def short_list(preview: Preview) -> list[ProblemLine]:
    """Every problem if they are few. Otherwise the commonest causes, each with examples and the rows that share it."""
    lines = list(map(ProblemLine, preview.problem_lines(), preview.problems))
    if len(lines) <= _MOST_IN_FULL:
        return lines
    causes: dict[str, list[Problem]] = {}
    for problem in preview.problems:
        causes.setdefault(re.sub(r"\d+", "", _QUOTATION.sub("", _SUBJECT.sub("", problem.cause))), []).append(problem)
    groups = sorted(causes.values(), key=len, reverse=True)
    texts = {line.problem: line for line in lines}
    short = []
    for group in groups[:_MOST_CAUSES]:
        # Examples that quote different words, so that each unknown type or move is seen.
        different = {"".join(_QUOTATION.findall(problem.cause)): problem for problem in reversed(group)}
        examples = sorted(different.values())[:_EXAMPLES]
        short += [texts[problem] for problem in examples]
        if rest := [problem for problem in group if problem not in examples]:
            short.append(ProblemLine(_more_like_it(rest, preview.unit.lower())))
    if left := sum(map(len, groups[_MOST_CAUSES:])):
        short.append(ProblemLine(f"… and {counted(left, 'problem')} with other causes."))
    return short


def _more_like_it(problems: list[Problem], unit: str) -> str:
    places = list(dict.fromkeys(str(problem.line) for problem in problems if problem.line))
    where = f", in {unit}{'s' if len(places) > 1 else ''} {some(places)}" if places else ""
    return f"… and {len(problems):,} more like it{where}."
