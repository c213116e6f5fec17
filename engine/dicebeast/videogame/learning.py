"""The moves that a creature starts with, and those that its levels teach it."""

from dicebeast.content.builder import Lesson
from dicebeast.content.collection import Content
from dicebeast.content.records import Creature, Species
from dicebeast.videogame.sheets import VideoMove


def level_from_video(video_level: int, video_levels: int = 5) -> int:
    """The level that a video-game level is, where so many of the games' levels make one."""
    return max(1, -(-video_level // video_levels))


def lessons_by_level(content: Content, creature: Creature, level: int, video_levels: int = 5) -> list[Lesson]:
    """The moves of its learnset that it does not know yet, each with the level that teaches it."""
    taught_at: dict[str, int] = {}
    for lesson in sorted(content.get(Species, creature.species).learnset, key=lambda lesson: lesson.level):
        taught_at.setdefault(lesson.move, level_from_video(lesson.level, video_levels))
    return [
        Lesson(content.get(VideoMove, move), when <= level, f"Level {when}")
        for move, when in taught_at.items()
        if move not in creature.moves
    ]


def starting_moves(content: Content, species: Species, video_level: int, most: int = 4) -> tuple[str, ...]:
    """A new creature's moves: the latest learned, preferring those that need no GM, with an attack if it has any."""
    lessons = sorted(species.learnset, key=lambda lesson: lesson.level)
    moves = [content.get(VideoMove, move) for move in dict.fromkeys(lesson.move for lesson in lessons)]
    learned = {lesson.move for lesson in lessons if lesson.level <= video_level}
    known = sorted((move for move in moves if move.id in learned), key=lambda move: not move.gm_decides)
    attacks = [move for move in moves if move.damaging and not move.gm_decides]
    chosen = known[-most:]
    if attacks and not any(move.damaging and not move.gm_decides for move in chosen):
        # One that knows no attack yet gets its first early, or it could never win.
        attack = next((move for move in reversed(attacks) if move.id in learned), attacks[0])
        chosen = [*chosen[1 - most :], attack]
    ids = {move.id for move in chosen}
    return tuple(move.id for move in moves if move.id in ids)
