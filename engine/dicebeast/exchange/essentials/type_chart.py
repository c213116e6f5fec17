"""A game's types, and what they make of the campaign's type chart."""

from dicebeast import limits
from dicebeast.content.records import TypeChart
from dicebeast.exchange.chart import Types
from dicebeast.exchange.essentials.reading import Reading, in_words, name_of
from dicebeast.exchange.preview import Preview, Setting
from dicebeast.words import counted, some

_FACTORS = {"weaknesses": 2.0, "resistances": 0.5, "immunities": 0.0}


class GameTypes:
    """The types of types.txt. The usual eighteen keep the library's names, by which effects know them."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        sections = reading.sections("types")
        usual = (*reading.campaign.one(TypeChart).types, *reading.library.one(TypeChart).types)
        self._names = {section.id: name_of(section)[: limits.NAME_LENGTH].strip() for section in sections}
        self._names |= {name.upper(): name for name in usual}
        real = [section for section in sections if section.text("ispseudotype").lower() not in ("true", "1", "yes")]
        self._wanted = any(reading.game.is_wanted(section.heading.file) for section in real)
        matchups: dict[str, dict[str, float]] = {}
        for section in real:
            for key, factor in _FACTORS.items():
                for attacker in section.words(key):
                    matchups.setdefault(self.name(attacker), {})[self.name(section.id)] = factor
        self._chart = TypeChart(types=tuple(dict.fromkeys(self.name(each.id) for each in real)), matchups=matchups)

    def name(self, game_id: str) -> str:
        return self._names.get(game_id.upper()) or in_words(game_id.upper())

    def change_chart(self, preview: Preview, replacing: bool) -> None:
        """Adds the game's new types to the preview's chart and, if `replacing`, its matchups for the others too."""
        campaign = self._reading.campaign
        old = chart = campaign.one(TypeChart)
        if self._wanted:
            chart = self._merged(old, replacing)
            if chart != old:
                new = f"{counted(len(chart.types), 'type')}, with the game's matchups"
                preview.settings.append(Setting("Type chart", new, counted(len(old.types), "type")))
            if not replacing and (differing := _differing(chart, self._merged(old, True))):
                preview.warnings.append(
                    f"The campaign keeps its own matchups, unlike the game's, for {some(differing)}."
                )
        Types(self._reading.system, campaign.with_records([chart])).add_missing(
            preview, self._chart if self._chart.types else None
        )
        if chart != old and not preview.also:
            preview.also.append(chart)

    def _merged(self, old: TypeChart, replacing: bool) -> TypeChart:
        own, before = set(self._chart.types), set(old.types)
        types = (*old.types, *(name for name in self._chart.types if name not in before))

        def is_games(attacker: str, defender: str) -> bool:
            return {attacker, defender} <= own and (replacing or not {attacker, defender} <= before)

        matchups: dict[str, dict[str, float]] = {}
        for chart in (old, self._chart):
            for attacker, row in chart.matchups.items():
                for defender, factor in row.items():
                    if is_games(attacker, defender) == (chart is self._chart):
                        matchups.setdefault(attacker, {})[defender] = factor
        return old.changed(types=types, matchups=matchups)


def _differing(one: TypeChart, other: TypeChart) -> list[str]:
    return [name for name in one.types if one.matchups.get(name, {}) != other.matchups.get(name, {})]
