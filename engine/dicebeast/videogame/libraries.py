"""The library files that SAME and Energy share, with each system's own items and trainers."""


def libraries_of(system_id: str) -> dict[str, tuple[str, ...]]:
    items = f"{system_id}/items.json"
    charts = {"starter": "modern", "gen4": "gen4", "modern": "modern"}
    stocked: dict[str, tuple[str, ...]] = {
        name: (f"{chart}/chart.json", f"{name}/videogame.json", items, f"{system_id}/{name}.json")
        for name, chart in charts.items()
    }
    stocked["starter"] += ("starter/effects.json",)
    for name in ("gen4", "modern"):
        stocked[name] += (
            f"{name}/conditions.json",
            f"{name}/abilities.json",
            f"{name}/items.json",
        )
    return stocked | {"none": ("modern/chart.json", items)}
