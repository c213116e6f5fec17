"""The moves that a creature made from a species starts with."""

from dicebeast.content.collection import Content
from dicebeast.content.records import Species
from dicebeast.videogame.sheets import VideoMove


def starting_moves(content: Content, species: Species, video_level: int, most: int = 4) -> tuple[str, ...]:
    """The latest that it has learned, those that play without the GM first, and one attack if it has any."""
    lessons = sorted(species.learnset, key=lambda lesson: lesson.level)
    moves = [content.get(VideoMove, move) for move in dict.fromkeys(lesson.move for lesson in lessons)]
    learned = {lesson.move for lesson in lessons if lesson.level <= video_level}
    known = sorted((move for move in moves if move.id in learned), key=lambda move: not move.gm_decides)
    attacks = [move for move in moves if move.damaging and not move.gm_decides]
    chosen = known[-most:]
    if attacks and not any(move in attacks for move in chosen):
        # One that knows no attack yet gets its first early, or it could never win.
        attack = next((move for move in reversed(attacks) if move.id in learned), attacks[0])
        chosen = [*chosen[1 - most :], attack]
    return tuple(move.id for move in moves if move in chosen)
