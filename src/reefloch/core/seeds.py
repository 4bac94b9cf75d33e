"""Makes random generators that can be copied and pickled, and give the same numbers on every Python."""

from random import Random

from reefloch.core.options import whole_number


def generator(purpose: str, seed: object) -> Random:
    """Returns a generator for one purpose. With no seed, the system seeds it.

    The purpose is mixed in so that a bot given a game's seed learns nothing of its deals.
    """
    if seed is None:
        return Random()
    return Random(f"{purpose} {whole_number('seed', seed):x}")
