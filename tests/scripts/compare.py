"""Plays the libraries' moves, abilities and held items in Dicebeast and in Showdown's simulator, and compares them.

Needs node and npm. Showdown's answers are kept in the temporary folder, so only a record's first run is slow.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from comparison import coverage
from comparison.battles import GENERATIONS
from comparison.trials import CONFIRMED, Trials

from helpers.rules.claims import IDLE, IN_FULL, IN_PART, claim_of

GROUPS = ("attacks", "status", "abilities", "items")


def group_of(record):
    if record.kind == "move":
        return "status" if record.category == "status" else "attacks"
    return "abilities" if record.kind == "ability" else "items"


def chosen(trials, names):
    """The records with these names or ids, and those of these groups whose claims need checking."""
    wanted = {"".join(filter(str.isalnum, name.lower())) for name in names or GROUPS}
    for kind in ("move", "ability", "item"):
        for record in trials.ours.content.of_kind(kind).values():
            claims = {"move": (IN_FULL,), "ability": (IN_FULL, IN_PART, IDLE), "item": (IN_FULL, IN_PART)}[kind]
            if record.id in wanted or (group_of(record) in wanted and claim_of(record) in claims):
                yield record


def show_scenario(trials, record, name):
    """Every fact of one scenario, side by side."""
    for scene, *plans in trials.plans(record):
        if scene.name == name:
            games, ours = trials.runs(record, *plans)
            print(f"{trials.library} {record.name}: {scene.script}  {scene.creatures}")
            print(f"{'':36}" + "".join(f"{title:20}" for title in ("games", "ours", "games' control", "our control")))
            columns = games.trial, ours.trial, games.control, ours.control
            for key in sorted({key for column in columns for key in column}):
                cells = [f"{v:.3f}" if isinstance(v := c.get(key, "-"), float) else str(v) for c in columns]
                if len(set(cells)) > 1 or key[2] == "uses":
                    print(f"{' '.join(map(str, key)):36}" + "".join(f"{cell:20}" for cell in cells))


def report(library, record, verdict, most):
    print(f"{library} {group_of(record)} {record.id} ({claim_of(record)}): {verdict.word}", flush=True)
    for line in verdict.differences[:most]:
        print(f"    {line}")
    if len(verdict.differences) > most:
        print(f"    and {len(verdict.differences) - most} more")
    for reason, line in verdict.intended.items():
        print(f"    intended ({reason}): {line}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"records' names, or {', '.join(GROUPS)}; none for everything")
    parser.add_argument("--library", choices=GENERATIONS, help="only this one")
    parser.add_argument("--energy", action="store_true", help="play Energy in place of SAME")
    parser.add_argument("--thorough", action="store_true", help="try abilities and items in unlikely scenarios too")
    parser.add_argument("--resume", action="store_true", help="skip records that are unchanged since confirmed")
    parser.add_argument("--show", metavar="SCENARIO", help="print the facts of this scenario, side by side")
    parser.add_argument("--lines", type=int, default=4, help="the most differences to print for a record")
    parser.add_argument("--write", action="store_true", help="only write docs/coverage.md, from the latest verdicts")
    arguments = parser.parse_args()
    if arguments.write:
        coverage.write()
        return
    for library in [arguments.library] if arguments.library else GENERATIONS:
        trials, counts = Trials("energy" if arguments.energy else "same", library), Counter()
        records = list(chosen(trials, arguments.names))
        for record in records:
            if arguments.resume and (coverage.kept(library, record) or [None])[0] == CONFIRMED:
                continue
            if arguments.show:
                show_scenario(trials, record, arguments.show)
                continue
            verdict = trials.verdict(record, arguments.thorough)
            counts[verdict.word] += 1
            if not arguments.energy:
                coverage.keep(library, record, verdict)
            if verdict.word != CONFIRMED or verdict.intended or len(records) < 20:
                report(library, record, verdict, arguments.lines)
        print(f"{library}: {dict(counts)}")


if __name__ == "__main__":
    main()
