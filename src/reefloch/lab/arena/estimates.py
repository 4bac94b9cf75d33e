"""Estimates means and their 95% confidence intervals in constant memory."""

import math
from dataclasses import dataclass

Z = 1.96  # standard errors on each side of a 95% interval


@dataclass
class Mean:
    """Holds a running mean. A share gets a Wilson score interval, and any other mean a normal one."""

    is_share: bool = False  # whether every value lies from 0 to 1, as a win does
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return self._wilson() if self.is_share else self._normal()

    def format(self, value: float) -> str:
        return f"{value:.1%}" if self.is_share else f"{value:.2f}"

    def __str__(self) -> str:
        if self.count < (1 if self.is_share else 2):
            return "too few games"
        low, high = self.interval
        return f"{self.format(self.value)} ({self.format(low)} to {self.format(high)})"

    def _wilson(self) -> tuple[float, float]:
        if not self.count:
            return 0.0, 1.0
        share, pull = self.value, Z * Z / self.count
        spread = math.sqrt(pull * share * (1 - share) + pull * pull / 4)
        low, high = ((share + pull / 2 + side) / (1 + pull) for side in (-spread, spread))
        # At a share of 0 or 1, rounding can put an end outside that range or on the wrong side of the share.
        return max(0.0, min(low, share)), min(1.0, max(high, share))

    def _normal(self) -> tuple[float, float]:
        variance = max(0.0, self.squares - self.total * self.value) / max(1, self.count - 1)
        spread = Z * math.sqrt(variance / max(1, self.count))
        return self.value - spread, self.value + spread
