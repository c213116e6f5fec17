"""dicebeast odds and dicebeast simulate. The engine is imported late, so that the workers load alongside it."""

import json
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from dicebeast.lab.workers import Work, WorkerPool, loading
from dicebeast.words import counted

if TYPE_CHECKING:
    from dicebeast.lab.matchup import MoveOdds
    from dicebeast.lab.results import Rate, Result


def print_odds(path: Path, attacker: str, defender: str, move: str | None, as_json: bool) -> None:
    with loading():
        from dicebeast.campaign.campaign import Campaign
        from dicebeast.lab.matchup import move_odds

    with Campaign.open(path, records_only=True) as campaign:
        table = move_odds(campaign.system, campaign, attacker, defender, move)
    if as_json:
        print(json.dumps({"moves": [_odds_json(row) for row in table]}))
    else:
        print("\n".join(map(_odds_line, table)) or f"{attacker} knows no moves; name one with --move.")


def _odds_json(row: "MoveOdds") -> dict[str, object]:
    hp_lost = {str(hp): str(chance) for hp, chance in row.odds.hp_lost.items()}
    sampled = {"samples": row.odds.samples} if row.odds.samples else {}
    return {"move": row.move, "hit": str(row.odds.hit), "hp_lost": hp_lost, **sampled}


def _odds_line(row: "MoveOdds") -> str:
    odds = row.odds
    facts = [f"hits {_percent(odds.hit)}"]
    if odds.damage_range:
        least, most = odds.damage_range
        facts.append(f"takes {least if least == most else f'{least} to {most}'} HP when it wounds")
        facts.append(f"{float(odds.mean_damage):.2f} HP a use on average")
        facts.append(f"knocks out {_percent(odds.knockout)}")
        if odds.knockout_in_three is not None:
            facts[-1] += f", or {_percent(odds.knockout_in_three)} within three uses"
    else:
        facts.append("takes no HP")
    facts += [odds.effectiveness.lower()] if odds.effectiveness else []
    facts += [f"estimated from {odds.samples:,} tries"] if odds.samples else []
    facts += ["GM decides"] if row.gm_decides else []
    return f"{row.move}: {'; '.join(facts)}."


def _percent(share: Fraction | float) -> str:
    """A chance as a percentage with one decimal, never rounded to 0% or 100%."""
    if 0 < 1000 * share < 1 or 999 < 1000 * share < 1000:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{round(float(100 * share), 1):g}%"


def print_simulation(
    path: Path, home: str, away: str, battles: int, seed: str, jobs: int | None, as_json: bool
) -> None:
    with WorkerPool(Work(jobs, join_in=True), battles) as pool:
        with loading():
            from dicebeast.campaign.campaign import Campaign
            from dicebeast.lab.matchup import named_setup
            from dicebeast.lab.trial import Plan, Trial
            from dicebeast.lab.unplayed import unplayed_notice

            with Campaign.open(path, records_only=True) as campaign:
                setup = named_setup(campaign.system, campaign, home, away)
        [result] = pool.run([Trial(campaign.system.id, setup, Plan(battles, seed))])
    print(json.dumps(_result_json(result)) if as_json else "\n".join(_result_lines(result)))
    if not as_json and (notice := unplayed_notice(campaign.system, [setup])):
        print(notice)


def _result_json(result: "Result") -> dict[str, object]:
    return {
        "battles": result.battles,
        "home_wins": result.home_wins.times,
        "away_wins": result.away_wins.times,
        "draws": result.draws.times,
        "unfinished": result.unfinished.times,
        "mean_rounds": result.mean_rounds,
        "median_rounds": result.median_rounds,
        "verdict": result.verdict,
    }


def _result_lines(result: "Result") -> list[str]:
    return [
        result.verdict,
        f"{counted(result.battles, 'battle')} between greedy players, {result.mean_rounds:.1f} rounds on average.",
        *(f"{heading}: {_rate(result.rate(ending))}" for ending, heading in result.endings.items()),
    ]


def _rate(rate: "Rate") -> str:
    low, high = rate.interval
    return f"{rate.times:,} ({_percent(rate.share)}; with 95% confidence, {100 * low:.1f}% to {100 * high:.1f}%)"
