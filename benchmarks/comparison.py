"""Compares speeds on a machine whose own speed drifts.

The contestants take turns, so that drift affects all alike. Each ratio is the median over the turns, with its
quartiles.
"""

from collections.abc import Callable, Mapping
from statistics import median, quantiles

Contestant = Callable[[int], float]  # takes one turn with the given seed, and returns its figure


def compare(ours: Mapping[str, Contestant], baselines: Mapping[str, Contestant], turns: int) -> None:
    """Prints each contestant's median figure, and the ratio of each of `ours` to each baseline."""
    contestants = {**ours, **baselines}
    rates: dict[str, list[float]] = {name: [] for name in contestants}
    for seed in range(turns):
        for name, contestant in contestants.items():
            rates[name].append(contestant(seed))
    for name, own in rates.items():
        line = f"  {name:<24}{median(own):12,.0f}"
        for baseline in baselines if name in ours else ():
            ratios = [a / b for a, b in zip(own, rates[baseline], strict=True)]
            low, middle, high = quantiles(ratios, method="inclusive")
            line += f"   {middle:.2f}x {baseline} ({low:.2f} to {high:.2f})"
        print(line)
