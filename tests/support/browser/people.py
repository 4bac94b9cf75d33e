"""Gives people a past, and a device on which the page knows them."""

from tests.support import RECORDS
from tests.support.browser.lobby import insecure, known
from tests.support.browser.player import PHONE
from tests.support.players import Person
from tests.support.tables import finished


def with_a_game(served, name):
    """Returns a new player who has one finished game."""
    person = Person(served, name)
    person.claim(finished(served, RECORDS[0])[0], 0)
    return person


def device_of(visit, *people, at="", size=PHONE, **settings):
    """Opens a place on the page, on a device that has these players and is not the server's computer."""
    return visit(insecure(people[0].served.url) + at, size, stored=known(*people), **settings)
