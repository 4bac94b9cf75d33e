"""Play again's invitations."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from tests.support.players import Person, club_of, duel, met, refusal
from tests.support.push_service import PushService
from tests.support.server import serving
from tests.support.tables import names

DAY = limits.INVITATION_SECONDS


def friends(served, **fields):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    duel(ann, bo, **fields)
    return ann, bo


def at(served, seat):
    return served.connect(seat["id"], seat["key"]).sync()


def state(person):
    return person.people["met"][0]["invite"]


def test_a_yes_starts_the_last_game_again_for_both(served):
    ann, bo = friends(served, options={"target": 9, "head_start": [2, 0]})
    ann.call("players", name="Annie")
    assert (ann.invite("Bo"), ann.invite("Bo"), state(ann), ann.invitations) == (None, None, "invited", [])
    served.restart()
    (notice,) = bo.invitations
    assert (notice["name"], notice["game"], notice["accepted"]) == ("Annie", "snorkeling", False)
    seat = bo.reply()
    assert bo.call("players/invitation", invitation=notice["id"], accept=True)["table"] == seat
    ann.call("players/key", new_key=(renewed := ann.key[:22] + new_key()))
    ann.key = renewed
    assert [(each["name"], each["accepted"]) for each in ann.invitations] == [("Bo", True)]
    guest, sender = at(served, seat), at(served, ann.reply())
    assert (guest.table["yours"], sender.table["yours"], names(sender)) == ([0], [1], ["Bo", "Annie"])
    assert (sender.table["id"], sender.table["status"]) == (seat["id"], "playing")
    assert (sender.table["options"]["target"], sender.position["scores"]) == (9, [0, 0])
    assert (sender.ask("say", seat=1, text="Hi"), ann.invitations, bo.invitations) == (None, [], [])
    assert bo.profile["tables"][seat["id"]] == seat["key"]


def test_people_who_met_only_as_strangers_stay_strangers_until_they_play_as_friends(served):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    for _ in range(2):
        if not ann.people["met"]:
            met(ann, bo)
        ann.invite("Bo")
        guest, _ = at(served, bo.reply()), ann.reply()
        assert guest.ask("say", seat=0, text="Hi") == "not_among_strangers"
        assert guest.ask("resign", seat=0) is None
    duel(ann, bo)
    met(ann, bo)
    ann.invite("Bo")
    assert at(served, bo.reply()).ask("say", seat=0, text="Hi") is None


def test_both_inviting_at_once_gives_one_table(either_database):
    with serving(either_database) as served, ThreadPoolExecutor(2) as pool:
        ann, bo = friends(served)
        asks = [(ann, ann.handle("Bo")), (bo, bo.handle("Ann"))]
        answers = pool.map(lambda ask: ask[0].call("players/invite", person=ask[1])["table"], asks)
        seats = [seat or person.reply() for seat, person in zip(list(answers), (ann, bo), strict=True)]
        assert seats[0]["id"] == seats[1]["id"]
        assert sorted(at(served, seat).table["yours"] for seat in seats) == [[0], [1]]
        assert (ann.invitations, bo.invitations) == ([], [])


def test_an_invitation_is_declined_or_lapses_and_cannot_pester(served):
    ann, bo = friends(served)
    ann.invite("Bo")
    assert (bo.reply(False), bo.invitations, state(ann)) == (None, [], "declined")
    assert refusal(lambda: ann.invite("Bo")) == "too_many_invitations"
    for _ in range(limits.INVITATIONS_IN_A_ROW - 1):
        served.wait(DAY)
        ann.invite("Bo")
        (notice,) = bo.invitations
    served.wait(DAY)
    assert (bo.invitations, state(ann)) == ([], "exhausted")
    late = {"invitation": notice["id"], "accept": True}
    assert refusal(lambda: bo.call("players/invitation", **late)) == "invitation_gone"
    Person(served, "Annie").call("players/merge", other=ann.key)
    assert refusal(lambda: ann.invite("Bo")) == "too_many_invitations"
    duel(ann, bo)
    assert state(ann) == "free"


def test_the_last_no_does_not_promise_another_try_tomorrow(served):
    ann, bo = friends(served)
    states = []
    for _ in range(limits.INVITATIONS_IN_A_ROW):
        ann.invite("Bo")
        bo.reply(False)
        states.append(state(ann))
        served.wait(DAY)
    assert states == ["declined", "declined", "exhausted"]


def test_a_withdrawn_invitation_is_gone_and_still_counts_but_a_yes_stands(served):
    ann, bo = friends(served)
    withdrawal = {"person": ann.handle("Bo"), "withdraw": True}
    ann.invite("Bo")
    late = {"invitation": bo.invitations[0]["id"], "accept": True}
    ann.call("players/invite", **withdrawal)
    assert (bo.invitations, state(ann)) == ([], "declined")
    assert refusal(lambda: bo.call("players/invitation", **late)) == "invitation_gone"
    assert refusal(lambda: ann.invite("Bo")) == "too_many_invitations"
    served.wait(DAY)
    ann.invite("Bo")
    seat = bo.reply()
    assert ann.call("players/invite", **withdrawal)["table"] is None
    assert ann.reply()["id"] == seat["id"]


def test_a_player_sends_only_so_many_invitations_a_day(served, monkeypatch):
    monkeypatch.setattr(limits, "INVITATIONS_A_DAY", 1)
    ann, _ = friends(served)
    duel(ann, Person(served, "Cy"))
    listed = ann.call("players/people", most=1)
    assert ([each["name"] for each in listed["met"]], listed["more"]) == (["Cy"], True)
    ann.invite("Bo")
    assert refusal(lambda: ann.invite("Cy")) == "too_many_invitations"


def test_someone_who_is_avoided_sees_an_invitation_like_any_other_and_nobody_gets_it(served):
    ann, bo = friends(served)
    ann.invite("Bo")
    ann.avoid("Bo")
    assert (bo.invitations, bo.invite("Ann"), state(bo), ann.invitations) == ([], None, "invited", [])
    assert refusal(lambda: ann.invite("Bo")) == "not_met"
    ann.avoid("Bo", False)
    assert ann.invitations == []


@pytest.mark.parametrize("deleted", [0, 1])
def test_an_invitation_follows_a_merge_and_leaves_with_either_player(served, deleted):
    pair = ann, bo = friends(served)
    ann.invite("Bo")
    for person, name in zip(pair, ("Annie", "Bob"), strict=True):
        Person(served, name).call("players/merge", other=person.key)
    assert [each["name"] for each in bo.invitations] == ["Annie"]
    assert [each["answer"] for each in ann.call("players/export")["sent_invitations"]] == [None]
    pair[deleted].call("players/delete")
    assert (pair[1 - deleted].invitations, pair[1 - deleted].people["met"]) == ([], [])


def test_an_invitation_and_its_yes_alert_the_devices_that_still_have_the_player(database, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with (
        PushService() as service,
        serving(database, public_url="https://games.example.org/", push_services=service.origin) as served,
    ):
        ann, bo = friends(served)

        def subscribe(device, language, *keys):
            wish = {"language": language, "tables": {}, "players": keys}
            served.call("api/push", service.subscription(device) | wish)

        def alerts():
            served.until(lambda: not served.server.pusher.sending)
            return [(each["title"], each["body"], each["table"]) for each in service.received]

        subscribe("ann", "en", ann.key, new_key() * 2)
        subscribe("bo", "de", bo.key)
        subscribe("borrowed", "en", bo.key)
        subscribe("borrowed", "en")
        ann.invite("Bo")
        ann.invite("Bo")
        assert alerts() == [("Du bist zu einer neuen Partie eingeladen", "Snorkeling", None)]
        bo.reply()
        assert alerts()[1:] == [("Your invitation was accepted", "Snorkeling", None)]
        bo.avoid("Ann")
        ann.invite("Bo")
        assert len(alerts()) == 2


def test_a_clubs_restore_lets_nobody_invite_anyone_and_keeps_avoided_strangers_away(served):
    (ann, bo), cy, di = club_of(served, "Ann", "Bo"), Person(served, "Cy"), Person(served, "Di")
    for other in ann, cy, di:
        met(bo, other)
    bo.avoid("Ann")  # which the organiser must not learn from a copy
    bo.avoid("Cy")
    di.avoid("Bo")
    new = Person(served, "Bob").join(ann, ann.ask("restore", member=bo.id)["invitation"])
    assert (new.people["met"], [each["name"] for each in new.people["avoided"]]) == ([], ["Cy"])
    assert new.call("matches", game="lochness")["id"] != cy.call("matches", game="lochness")["id"]
    bo.call("players/restoration", club=bo.club, undo=True)
    assert (new.people["avoided"], len(bo.people["avoided"])) == ([], 2)


def test_only_someone_whose_key_the_device_has_is_marked_as_on_it(served):
    ann, bo, cy = (Person(served, name) for name in ("Ann", "Bo", "Cy"))
    for other in (bo, cy):
        met(ann, other)
    people = ann.call("players/people", most=20, device=[ann.key, bo.key])["met"]
    assert {each["name"]: each["on_device"] for each in people} == {"Bo": True, "Cy": False}
