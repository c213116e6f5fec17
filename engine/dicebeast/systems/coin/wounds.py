"""What a wound does, whether the coins deal it or the GM marks it; and venom."""

from collections.abc import Mapping

from dicebeast.battle.events import Kind
from dicebeast.battle.play import Play
from dicebeast.battle.state import Fighter
from dicebeast.battle.status import Status
from dicebeast.systems.coin.body import CONDITIONS, DEAD, POISONED, WOUNDS

TRACKED = frozenset({*WOUNDS, DEAD})


class Envenomed(Status, name="envenomed", ends=()):
    """A venomous foe has wounded the holder. The flip for poison after the fight uses this up."""


class Suffered(Status, name="suffered", ends=()):
    """The `TRACKED` conditions that have taken effect. Where its conditions differ, the GM has just changed one."""

    counts: Mapping[str, int]

    def as_marks(self) -> dict[str, int]:
        return dict(self.counts)


def _suffered(fighter: Fighter) -> Mapping[str, int]:
    suffered = fighter.statuses.get(Suffered)
    return suffered.counts if suffered else {}


def _record(fighter: Fighter, key: str, count: int) -> None:
    """Sets a tracked condition, as one that has taken effect."""
    fighter.conditions[key] = count
    fighter.statuses.add(Suffered({**_suffered(fighter), key: count}))


def _forget(fighter: Fighter, key: str) -> None:
    fighter.statuses.add(Suffered({other: count for other, count in _suffered(fighter).items() if other != key}))


def suffer(play: Play, fighter: Fighter, key: str) -> None:
    """Deals one wound, with the death or the useless limb that it brings."""
    wound = WOUNDS[key]
    _record(fighter, key, _suffered(fighter).get(key, 0) + 1)
    play.hurt(fighter, fighter.hp if wound.brings == DEAD else wound.severity, f"{{target}} takes a {key}")
    if wound.brings == DEAD:
        _record(fighter, DEAD, 1)
    elif wound.brings and wound.brings not in fighter.conditions:
        fighter.conditions[wound.brings] = 1
        label = CONDITIONS[wound.brings].label
        play.tell(Kind.CONDITION, f"{{target}} has a {wound.brings}", target=fighter.id, what=label, tone="bad")


def follow_rulings(play: Play, fighter: Fighter) -> None:
    """Brings HP, limbs and death into line with what the GM has marked or cleared."""
    conditions = fighter.conditions
    if fighter.hp and DEAD in _suffered(fighter):
        _forget(fighter, DEAD)
        conditions.pop(DEAD, None)
        play.tell(Kind.NOTE, "{target} lives after all", target=fighter.id)
    before = _suffered(fighter)
    if conditions == before:
        return
    for key in [key for key in {**conditions, **before} if key in TRACKED and conditions.get(key) != before.get(key)]:
        wanted, suffered = conditions.get(key, 0), _suffered(fighter).get(key, 0)
        if wanted < suffered:
            _mend(play, fighter, key)
        elif key == DEAD:
            _record(fighter, DEAD, 1)
            play.hurt(fighter, fighter.hp)
        else:
            # More wounds of one kind than it has HP would change nothing.
            for _ in range(min(wanted - suffered, fighter.max_hp)):
                suffer(play, fighter, key)
            _record(fighter, key, _suffered(fighter).get(key, wanted))


def _mend(play: Play, fighter: Fighter, key: str) -> None:
    conditions = fighter.conditions
    _forget(fighter, key)
    if key in conditions:
        _record(fighter, key, conditions[key])
    remaining = {WOUNDS[other]: count for other, count in conditions.items() if other in WOUNDS}
    if key in WOUNDS and all(wound.brings != WOUNDS[key].brings for wound in remaining):
        conditions.pop(WOUNDS[key].brings, None)
        _forget(fighter, WOUNDS[key].brings)
    hp = fighter.max_hp - sum(wound.severity * count for wound, count in remaining.items())
    if DEAD not in conditions and hp > fighter.hp:
        play.heal(fighter, hp - fighter.hp)


def flip_for_venom(play: Play, fighter: Fighter) -> None:
    """Flips for poison after the fight. The dead and the already poisoned have nothing to flip for."""
    if not fighter.statuses.pop(Envenomed, None) or DEAD in fighter.conditions or POISONED in fighter.conditions:
        return
    play.tell(Kind.ACT, "{actor} flips against the venom", fighter.id, tone="poison")
    heads = bool(play.dice.heads(fighter.id, "Venom"))
    if play.narrating:
        play.judge_roll(heads)
    if heads:
        play.tell(Kind.NOTE, "Heads: {target} shakes it off", target=fighter.id)
    else:
        fighter.conditions[POISONED] = 1
        play.tell(Kind.CONDITION, "Tails: {target} is poisoned", target=fighter.id, what="Poisoned", tone="poison")
