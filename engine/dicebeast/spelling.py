"""Finds the names that a misspelt one may have meant."""

from collections.abc import Iterable

from dicebeast import limits


def similar(name: str, names: Iterable[str]) -> tuple[str, ...]:
    """For "did you mean": the closest, and up to two that are nearly as close."""
    from rapidfuzz import fuzz, process  # slow to import, and needed only after a mistake

    typed = name[: limits.NAME_LENGTH]
    found = process.extract(typed, list(names), scorer=fuzz.ratio, processor=str.casefold, limit=3, score_cutoff=65)
    return tuple(match for match, score, _ in found if score >= found[0][1] - 8)
