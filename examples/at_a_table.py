"""Seats MyBot at a served Snorkeling table.

python examples/at_a_table.py INVITATION               at a table that you made in the browser
python examples/at_a_table.py http://127.0.0.1:8000    at a new table, against easy
"""

import sys

from my_bot import MyBot

from reefloch.client import create_table, join

address = sys.argv[1] if len(sys.argv) > 1 else sys.exit(__doc__)
invite = address if "#" in address else create_table(address, "snorkeling", players=2, bots={1: "easy"})
print("Watch at", invite)

bot = MyBot()
with join(invite, "MyBot") as seat:
    while view := seat.wait_for_turn():
        seat.play(bot.choose(view))
    print("Final scores:", seat.view().as_dict()["scores"])
