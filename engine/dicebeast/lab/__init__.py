"""Exact odds and simulation, from the same rules that play the battle.

| Question | Ask |
|---|---|
| What are this button's odds? | `chances.action_odds` |
| Who wins this fight? | `simulation.simulate`, and `simulation.replay` to watch one battle |
| Which species beats which? | `studies.species_matrix` |
| What do other house rules change? | `studies.compare_rules` |
| How should the foes be changed? | `balance.balance` |
| Whom would the party beat 7 times in 10? | `rival.make_rival` |
| Will it drag? | `estimate.estimate` |
| And for a spreadsheet? | `spreadsheets.as_csv` |

All of them may run in a thread. One that takes a `Content` must then get a snapshot, `Content(campaign)`, because a
campaign reads its file only in the thread that opened it.
"""
