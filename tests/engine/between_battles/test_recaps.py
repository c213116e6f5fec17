import re

import pytest

from dicebeast.battle.secrecy import OPEN, Secrets
from dicebeast.between_battles.recap import Line, Recap, Section, bbcode, gm_recap, markdown, players_recap
from dicebeast.content.encounter import FIRST_BATTLE, Encounter
from dicebeast.systems import SYSTEMS
from helpers.battles.finished import fought


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_the_gms_recap_names_the_disguised(make_campaign, system):
    battle = fought(make_campaign(system), steps=15)
    battle.set_controls(secrets=(OPEN, Secrets(hp="words", hide_bench=True, disguise="Shadow")))
    foe = next(battle.setup.entrants[f.id].name for f in battle.state.fighters if f.side)
    assert foe in markdown(gm_recap(battle))
    assert foe not in markdown(players_recap(battle))
    assert "Shadow" in markdown(players_recap(battle))


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ("same", r"Accuracy: \w+ rolls \d+ on a d20"),
        ("coin", r"Where: [\w ]+ flips (heads|tails), (heads|tails), (heads|tails)"),
        ("fakemon", r"[\w ]+: \w+ rolls (\d, )*\d and \d on \dd6"),
    ],
)
def test_the_players_recap_says_what_each_roll_is_for(make_campaign, system, line):
    campaign = make_campaign(system)
    battle = campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="1")
    battle.set_controls(players=("greedy", "greedy"))
    while battle.state.round < 3 and not battle.state.outcome:
        battle.take(battle.automatic_action())
    recap = players_recap(battle)
    assert any(re.fullmatch(line, each.text) for section in recap.sections for each in section.lines)


def test_names_stay_text_in_both_markups():
    recap = Recap("<b>_x_", "Won.", [Section("Round 1", [Line("1. [img]a[/img] *b*"), Line("- Hit\n# me", True)])])
    assert markdown(recap).splitlines() == [
        *(r"# \<b\>\_x\_", "", "Won.", "", "## Round 1", ""),
        *(r"- 1\. \[img\]a\[/img\] \*b\*", r"- **\- Hit \# me**"),
    ]
    assert "[*]1. ［img］a［/img］ *b*\n[*][b]- Hit # me[/b]" in bbcode(recap)
