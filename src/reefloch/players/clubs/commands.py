"""Decides the commands that change a club and nothing else."""

import secrets
from random import Random

from reefloch.games import find_ruleset
from reefloch.players.clubs.club import Club, Member
from reefloch.players.clubs.tournament import Tournament
from reefloch.players.record.player import Player
from reefloch.protocol import clubs as c
from reefloch.protocol import limits
from reefloch.tables.log.entries import digest
from reefloch.tables.names import require_free
from reefloch.tables.refusal import Refusal, refusing_rule_errors, require


def admit(club: Club, player: Player, name: str) -> Member:
    """Makes a player a new member."""
    require(len(club.members) < limits.MEMBERS, "club_full", most=limits.MEMBERS)
    require_free(name, club.names.values())
    member = Member(id=secrets.token_urlsafe(6), player=player.id, name=name, avatar=player.avatar)
    club.members[member.id] = member
    return member


def check_invitation(club: Club, invitation: str) -> Member | None:
    """Refuses a wrong invitation as if there were no such club. Returns the member it restores, if any."""
    for member in club.members.values():
        if member.restoring == digest(invitation):
            return member
    require(club.members and secrets.compare_digest(club.invitation, invitation), "no_such_club")
    return None


def join(club: Club, player: Player, command: c.JoinClub) -> None:
    """Lets a player in by an invitation."""
    if club.member_of(player.id):
        return
    if member := check_invitation(club, command.invitation):
        member.player, member.restoring = player.id, None
    else:
        admit(club, player, command.name)


def member_named(club: Club, sender: Member, id: str) -> Member:
    """Returns the member whom a command is about. Only an organiser may name someone else."""
    require(sender.organiser or sender.id == id, "organiser_only")
    require(id in club.members, "no_such_member")
    return club.members[id]


def running_tournament(club: Club) -> Tournament:
    if club.tournament is None or club.tournament.status == "over":
        raise Refusal("no_tournament")
    return club.tournament


def check_in(club: Club, member: Member, present: bool) -> None:
    tournament = running_tournament(club)
    tournament.present = [each for each in tournament.present if each != member.id]
    if present:
        tournament.present.append(member.id)


def set_organiser(club: Club, member: Member, organiser: bool) -> None:
    member.organiser = organiser
    require(any(each.organiser for each in club.members.values()), "last_organiser")


def start_season(club: Club, season: int) -> None:
    if season != club.season:  # otherwise it is a repeat
        require(season == club.season + 1, "club_changed")
        club.season, club.this_season = season, {}


def plan(club: Club, command: c.PlanTournament) -> None:
    """Opens a tournament. Until its first round, planning again keeps those who have checked in."""
    old = club.tournament if club.tournament and club.tournament.status != "over" else None
    require(not (old and old.rounds), "tournament_running")
    with refusing_rule_errors():
        _, options = find_ruleset(command.game).check(command.table_size, command.options)
    club.tournament = Tournament(
        game=command.game,
        options=dict(options),
        timer=command.timer,
        planned=command.rounds,
        table_size=command.table_size,
        present=old.present if old else [],
    )


def start_round(club: Club, number: int, rng: Random) -> None:
    tournament = running_tournament(club)
    if number == len(tournament.rounds):  # a repeat
        return
    require(tournament.status == "waiting", "round_unfinished")
    require(number == len(tournament.rounds) + 1, "club_changed")
    require(len(tournament.present) > 1, "too_few_present")
    tournament.start_round(club.names, find_ruleset(tournament.game).players[0], rng)


def end_tournament(club: Club) -> None:
    if club.tournament and not club.tournament.rounds:
        club.tournament = None
    elif club.tournament:
        club.tournament.ended = True
