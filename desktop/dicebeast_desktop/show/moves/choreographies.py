"""Plays a blow: picks its choreography, and has its target take it, dodge it or shrug it off."""

from collections.abc import Callable, Mapping

from dicebeast.battle.events import Kind
from dicebeast.content.animations import WEAPON
from dicebeast_desktop.show.effects import Effects
from dicebeast_desktop.show.elements import DUST, element_of, particle
from dicebeast_desktop.show.figures import Figure
from dicebeast_desktop.show.moves import area, close, ranged
from dicebeast_desktop.show.moves.shot import PAUSE, Shot
from dicebeast_desktop.show.strikes import Strike
from dicebeast_desktop.show.tracks import Ease, Key, Track

CHOREOGRAPHIES: dict[str, Callable[[Shot], None]] = {
    "charge": close.charge, "slam": close.slam, "spin": close.spin, "punch": close.punch, "kick": close.kick,
    "bite": close.bite, "slash": close.slash, "stab": close.stab, "whip": close.whip,
    "sword": close.sword, "dagger": close.dagger, "club": close.club, "arrow": close.arrow,
    "beam": ranged.beam, "stream": ranged.stream, "projectile": ranged.projectile, "volley": ranged.volley,
    "rings": ranged.rings, "wave": ranged.wave, "whirlwind": ranged.whirlwind, "cloud": ranged.cloud,
    "drain": ranged.drain,
    "quake": area.quake, "eruption": area.eruption, "strike from above": area.strike_from_above,
    "explosion": area.explosion, "aura": area.aura, "shield": area.shield,
}  # fmt: skip
_WEAPON_OF_BODY = {
    "warrior": "sword", "skeleton": "sword", "rogue": "dagger", "ranger": "arrow",
    "brute": "club", "commoner": "club", "healer": "club", "mage": "club", "golem": "punch", "blob": "slam",
    "quadruped": "bite", "serpent": "bite", "fish": "bite", "bug": "bite", "bat": "bite", "bird": "stab",
    "wasp": "stab", "plant": "whip",
}  # fmt: skip
ON_ITSELF = ("aura", "shield")
_NEED_NO_FOE = (*ON_ITSELF, "strike from above")


def perform(strike: Strike, at: float, figures: Mapping[int, Figure], fx: Effects, reduced_motion: bool) -> None:
    target = figures[strike.target]
    attacker = figures.get(strike.actor, target)
    name, strength, type_name = strike.animation
    element = element_of(type_name) if type_name else DUST
    if name == WEAPON.name:
        name = _WEAPON_OF_BODY.get(attacker.card(at).look.body, "slash")
    if name not in CHOREOGRAPHIES or (attacker is target and name not in _NEED_NO_FOE):
        name = "aura"
    shot = Shot(fx, at, attacker, target, element, min(3, max(1, strength)), strike.result is not Kind.MISS)
    attacker.in_front = True
    CHOREOGRAPHIES[name](shot)
    fx.sound(at - 0.4, f"move/{name}")
    if reduced_motion and type_name and shot.lands:  # its type shows all the same, and keeps still
        keys = (Key(at + when, *shot.end, seen) for when, seen in ((-0.3, 0), (0, 1), (0.4, 1), (0.7, 0)))
        fx.tracks.append(Track((particle(element),), tuple(keys), size=shot.body * 2))
    if strength == 3:
        fx.dim(at - 0.85, at + 0.78)
    if strike.dodged:
        target.begin(at - 0.22).to(at - 0.04, Ease.OUT, ahead=-0.2, up=0.34, scale=0.86)
        target.to(at + 0.35, ahead=-0.22, up=0.36, scale=0.86).to(at + 0.6, Ease.IN)
    elif strike.result is Kind.HURT and attacker is not target:
        fx.sound(at, f"hit/{type_name.casefold() or name}")
        if strength == 3:
            fx.shake(at + PAUSE, 0.3, 4.5)
    if strike.result is Kind.HURT:
        flinch(target, at, fx, strength, flattened=name in ("slam", "strike from above", "club"))


def flinch(figure: Figure, at: float, fx: Effects, strength: int = 1, flattened: bool = False) -> None:
    """A creature takes a blow: it flashes, holds, is knocked back and recovers."""
    white, back = 0.75 * fx.may_flash(at), 0 if flattened else -0.05 * (strength + 1)
    squash = 0.18 if flattened else 0
    figure.begin(at).to(at, Ease.JUMP, tint=white, squash=squash, face="hurt")
    figure.to(at + PAUSE, tint=white * 0.7, squash=squash, face="hurt")
    figure.to(at + PAUSE + 0.14, Ease.OUT, ahead=back, up=0 if flattened else 0.03, squash=squash / 2, face="hurt")
    figure.to(at + 0.56, face="hurt").to(at + 0.76)
