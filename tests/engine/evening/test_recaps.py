import pytest

from dicebeast.battle.secrecy import OPEN, Secrets
from dicebeast.evening.recap import Line, Recap, Section, bbcode, gm_recap, markdown, players_recap
from dicebeast.systems import SYSTEMS
from fought import fought


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_the_gms_recap_names_the_disguised(make_campaign, system):
    battle = fought(make_campaign(system), steps=15)
    battle.set_controls(secrets=(OPEN, Secrets(hp="words", hide_bench=True, disguise="Shadow")))
    foe = next(battle.setup.entrants[f.id].name for f in battle.state.fighters if f.side)
    assert foe in markdown(gm_recap(battle))
    assert foe not in markdown(players_recap(battle))
    assert "Shadow" in markdown(players_recap(battle))


def test_names_stay_text_in_both_markups():
    recap = Recap("<b>_x_", "Won.", [Section("Round 1", [Line("1. [img]a[/img] *b*"), Line("- Hit\n# me", True)])])
    assert markdown(recap).splitlines() == [
        *(r"# \<b\>\_x\_", "", "Won.", "", "## Round 1", ""),
        *(r"- 1\. \[img\]a\[/img\] \*b\*", r"- **\- Hit \# me**"),
    ]
    assert "[*]1. ［img］a［/img］ *b*\n[*][b]- Hit # me[/b]" in bbcode(recap)
