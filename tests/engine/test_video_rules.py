"""Rules that SAME and Energy share, played in each."""

import pytest

from dicebeast.battle.state import Action
from dicebeast.content.records import Trainer
from dicebeast.systems.energy.sheets import EnergyItem
from dicebeast.systems.same.sheets import SameItem, SameTrainer
from dicebeast.videogame import effects as fx
from helpers.rules import energy, same
from helpers.rules.same import use

# With each system, the dice of a hit. SAME's takes 1 HP: 0 damage + 1 for accuracy, against a soak of 1 − 1.
SAME, ENERGY = (same, (10, 1)), (energy, (10,))
both = pytest.mark.parametrize(("system", "hit"), [SAME, ENERGY], ids=["same", "energy"])


def beasts(system, *moves, count=2, **first):
    """The first knows the moves. Each is faster than the next, and in Energy has the same guard."""
    stats = {"defense": -1} if system is same else {}
    leader = system.beast(*moves, speed=14, **stats, **first)
    return [leader, *(system.beast(system.move(), speed=13 - n, **stats) for n in range(count - 1))]


@both
def test_a_flinch_ends_with_the_round(system, hit):
    table = system.fight(*beasts(system, system.move("Bite", effects=[fx.Flinch(chance=100)])))
    table.play(use("Bite"), use("Hit", 1, 0), dice=hit)
    assert "Beast 2 flinches" in table.log
    table.play(Action("gm skip", target=0, amount=1), use("Bite"), use("Hit", 1, 0), dice=hit)
    assert "Beast 2 uses Hit" in table.log and table[0].hp < table[0].max_hp


@both
def test_what_a_move_on_all_foes_does_to_its_user_happens_once(system, hit):
    effects = [fx.StatStages(stats=["sp_attack"], stages=1, who="user"), fx.Heal(share="1/4"), fx.StatStages()]
    user, *foes = beasts(system, system.move("Quake", aim="all foes", effects=effects), count=3)
    table = system.fight(user, foes, active=(1, 2))
    table[0].hp = 1
    table.try_out(use("Quake"), hit * 2)
    assert [fighter.buffs for fighter in table.state.fighters] == [{"sp_attack": 1}, {"attack": -1}, {"attack": -1}]
    # A quarter of 10 HP, rounded down, and of 100.
    assert table[0].hp == (1 + 2 if system is same else 1 + 25)


@pytest.mark.parametrize(
    ("system", "item", "trainer", "hp", "full", "half"),
    [
        (same, SameItem, SameTrainer, 1, 11, 5),
        (same, SameItem, SameTrainer, -1, 9, 4),
        (energy, EnergyItem, Trainer, 11, 27, 13),
        (energy, EnergyItem, Trainer, 10, 25, 12),
    ],
)
def test_a_revive_gives_half_the_hp_rounded_down(system, item, trainer, hp, full, half):
    party = [system.beast(system.move()), system.beast(system.move(), hp=hp, sheet={"damage": full})]
    revive, owner = item(id="revive", name="Revive", revives=True), trainer(name="T", bag={"revive": 1})
    table = system.fight(party, system.beast(system.move()), items=[revive], trainers=(owner, None))
    table.try_out(Action("item", 0, "revive", 1))
    assert (table[1].hp, table[1].max_hp) == (half, full)
