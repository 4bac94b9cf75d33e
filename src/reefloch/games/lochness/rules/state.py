"""The rules of Loch Ness. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import (
    CHANCE,
    OVER,
    State,
    filled,
    first_of,
    has,
    kind_of,
    only,
    pack,
    second_of,
)
from reefloch.games.lochness.rules import events as e
from reefloch.games.lochness.rules import material as m
from reefloch.games.lochness.rules.pieces import full_deck, no_cameras

NOT_PEEKED: Final = -1


@final
class LochNess(State):
    def __init__(self, players: i64, hotel: bool, flash: bool, photos_per_camera: bool) -> None:
        super().__init__(players)
        self.hotel = hotel
        self.flash = flash
        self.photos_per_camera = photos_per_camera

        self.phase: i64 = e.CHOOSING_START
        self.round: i64 = 0
        self.start_player: i64 = 0
        self.turn: i64 = 0  # how many seats have had their go in this phase
        self.nessie: i64 = m.OFF_BOARD
        self.timer: i64 = 0
        self.cameras = no_cameras(players)
        self.photos = full_deck(players)
        self.discards = filled(players)  # a set of cards for each seat

        self.bids = filled(players, m.NO_BID)
        self.holders = filled(m.ACTIONS, m.NOBODY)  # by action
        self.cards_laid: i64 = 0
        self.cards = filled(m.CARDS_LAID)
        self.laid_from = filled(m.CARDS_LAID)  # the set that, for all that others know, each came from
        self.turned_up = False
        self.peeked: i64 = NOT_PEEKED
        self.photos_owed: i64 = 0  # to the seat whose go it is

    def copy(self) -> LochNess:
        twin = LochNess(self.players, self.hotel, self.flash, self.photos_per_camera)
        twin.to_move, twin.scores = self.to_move, self.scores[:]
        twin.phase, twin.round, twin.start_player = self.phase, self.round, self.start_player
        twin.turn, twin.nessie, twin.timer = self.turn, self.nessie, self.timer
        twin.cameras, twin.photos, twin.discards = self.cameras.copy(), self.photos.copy(), self.discards[:]
        twin.bids, twin.holders = self.bids[:], self.holders[:]
        twin.cards_laid, twin.cards, twin.laid_from = self.cards_laid, self.cards[:], self.laid_from[:]
        twin.turned_up, twin.peeked, twin.photos_owed = self.turned_up, self.peeked, self.photos_owed
        return twin

    # Reading the position.

    def in_turn_order(self, turn: i64) -> i64:
        seat = self.start_player + turn
        while seat >= self.players:
            seat -= self.players
        return seat

    def card_set(self, seat: i64) -> i64:
        """What `seat` lays from, as the others see it: its face-down card is still in here."""
        if seat == self.holders[m.DISTILLERY]:
            return m.NEUTRAL_CARDS
        return m.OWN_CARDS - self.discards[seat]

    def source_of(self, index: i64) -> i64:
        """The set that a card was laid from or, as things stand, will be."""
        if index < self.cards_laid:
            return self.laid_from[index]
        cards = self.card_set(self.in_turn_order(index))
        at_most_one = cards & (cards - 1) == 0
        if cards == 0 or (at_most_one and index >= self.players):  # the hand will be refilled first
            return m.OWN_CARDS
        return cards

    def knows(self, seat: i64, index: i64) -> bool:
        """Whether `seat` has seen that card while it lies face down."""
        if index >= self.cards_laid:
            return False
        return self.in_turn_order(index) == seat or (self.peeked == index and self.holders[m.CHURCH] == seat)

    def face_down(self, seat: i64) -> i64:
        """The set of cards that `seat` has lying face down."""
        cards: i64 = 0
        if not self.turned_up:
            for index in range(self.cards_laid):
                if self.in_turn_order(index) == seat:
                    cards |= only(self.cards[index])
        return cards

    def camera_points(self, seat: i64, camera: i64) -> i64:
        if camera == m.SMALL_CAMERA and seat == self.holders[m.PHOTOSHOP]:
            return m.PHOTOSHOP_VALUE
        return m.CAMERA_VALUE[camera]

    def cameras_on(self, seat: i64, island: i64) -> i64:
        count: i64 = 1 if seat == self.holders[m.PUB] and self.cameras.neutral == island else 0
        for camera in range(i64(m.CAMERAS)):
            if self.cameras.island_of(seat, camera) == island:
                count += 1
        return count

    def points_in(self, seat: i64, region: i64) -> i64:
        points: i64 = 0
        if seat == self.holders[m.PUB] and m.REGION[self.cameras.neutral] == region:
            points += m.NEUTRAL_VALUE
        for camera in range(i64(m.CAMERAS)):
            if m.REGION[self.cameras.island_of(seat, camera)] == region:
                points += self.camera_points(seat, camera)
        return points

    def photos_earned(self, seat: i64, island: i64) -> i64:
        cameras = self.cameras_on(seat, island)
        return m.PHOTOS_AT[island] * (cameras if self.photos_per_camera else min(cameras, 1))

    # What is legal.

    def list_moves(self, moves: vec[i64]) -> i64:
        count: i64 = 0
        for move in e.CANDIDATES[self.phase]:
            if self._against(move) is None:
                moves[count] = move
                count += 1
        return count

    def random_move(self, rng: Random, scratch: vec[i64]) -> i64:
        # Most candidates are legal, so drawing until one is beats listing them all, and is as uniform.
        candidates = e.CANDIDATES[self.phase]
        count: i64 = len(candidates)  # with a plain int, randrange would be a slow Python call
        while True:
            move = candidates[rng.randrange(count)]
            if self._against(move) is None:
                return move

    def broken_rule(self, event: i64) -> str | None:
        kind = kind_of(event)
        if not has(e.EXPECTED_KINDS[self.phase], kind):
            moving = has(e.EXPECTED_KINDS[self.phase], e.MOVE)
            return "back_needs_castle" if moving and kind == e.MOVE_BACK else "wrong_phase"
        if kind == e.START and first_of(event) >= self.players:
            return "no_such_seat"
        if kind == e.DEAL and not self.photos.deck[first_of(event)]:
            return "not_in_deck"
        return self._against(event)

    def _against(self, move: i64) -> str | None:
        """The rule that forbids a move of a kind that this phase expects."""
        kind, first, seat = kind_of(move), first_of(move), self.to_move
        if kind == e.MOVE or kind == e.MOVE_BACK:
            return self._against_move(first, second_of(move), kind == e.MOVE_BACK)
        if kind == e.PLACE:
            return self._against_place(first, second_of(move))
        if kind == e.ACTION:
            return self._against_action(first)
        if kind == e.CARD:
            return self._against_card(first)
        if kind == e.PHOTO:
            return self._against_photo(first)
        if kind == e.PEEK and self.in_turn_order(first) == seat:
            return "own_card"
        if kind == e.BID and first > self.scores[seat]:
            return "bid_too_high"
        return None

    def _against_move(self, camera: i64, island: i64, back: bool) -> str | None:
        origin = self.cameras.island_of(self.to_move, camera)
        if origin == m.OFF_BOARD:
            holds_neutral = self.to_move == self.holders[m.PUB] and self.cameras.neutral != m.OFF_BOARD
            return "neutral_stays" if holds_neutral else "no_such_camera"
        if self.cameras.has_moved(self.to_move, camera):
            return "moved_already"
        if island == origin:
            return "same_island"
        if back:
            return "back_taken" if has(self.cameras.backs_taken, island) else None
        return "front_full" if self.cameras.front_is_full(island) else None

    def _against_place(self, camera: i64, island: i64) -> str | None:
        if self.phase != e.PLACING_CAMERAS:
            if camera != m.FLASH_CAMERA:
                return "wrong_camera"
        elif camera == m.FLASH_CAMERA:
            return "no_such_camera"
        elif self.cameras.island_of(self.to_move, camera) != m.OFF_BOARD:
            return "placed_already"
        return "front_full" if self.cameras.front_is_full(island) else None

    def _against_action(self, action: i64) -> str | None:
        if action == m.HOTEL and not self.hotel:
            return "no_hotel"
        return None if self.holders[action] == m.NOBODY else "action_taken"

    def _against_card(self, value: i64) -> str | None:
        if not has(self.card_set(self.to_move), value):
            return "card_discarded" if has(m.OWN_CARDS, value) else "needs_distillery"
        return "laid_already" if has(self.face_down(self.to_move), value) else None

    def _against_photo(self, part: i64) -> str | None:
        if part == m.FROM_DECK:
            return None if self.photos.deck_size() else "deck_empty"
        return None if self.photos.display[part] else "not_in_display"

    def chance_rolls(self) -> i64:
        if self.phase == e.CHOOSING_START:
            return self.players
        return m.ISLANDS if self.phase == e.PLACING_NESSIE else self.photos.deck_size()

    def chance_event(self, roll: i64) -> i64:
        if self.phase == e.CHOOSING_START:
            return pack(e.START, roll)
        if self.phase == e.PLACING_NESSIE:
            return pack(e.NESSIE, roll + 1)
        return pack(e.DEAL, self.photos.nth_in_deck(roll))

    # What an event does, in the order of a round.

    def apply(self, event: i64) -> None:
        phase, first = self.phase, first_of(event)
        if e.PLACING_CAMERAS <= phase <= e.CASTLE_MOVE:
            self._use_camera(kind_of(event), first, second_of(event))
        elif phase == e.TAKING_ACTIONS:
            self._take_action(first)
        elif phase == e.LAYING_CARDS:
            self._lay_card(first)
        elif phase == e.PEEKING:
            self.peeked = first
            self._begin(e.FIRST_MOVES)
        elif phase == e.SOUNDING_BAGPIPES:
            self._surface(m.ahead(self.nessie, 1) if kind_of(event) == e.SOUND else self.nessie)
        elif phase == e.TAKING_PHOTOS:
            self._take_photo(first)
        elif phase == e.BIDDING:
            self.bids[self.to_move] = first
            self._ask_for_bid(self.turn + 1)
        elif phase == e.PLACING_PRIZE:
            self.cameras.place(self.to_move, m.FLASH_CAMERA, second_of(event))
            self._begin(e.TAKING_ACTIONS)
        else:
            self._apply_chance(first)

    def _apply_chance(self, value: i64) -> None:
        if self.phase == e.CHOOSING_START:
            self.start_player = value
            self.phase = e.PLACING_NESSIE
        elif self.phase == e.PLACING_NESSIE:
            self.nessie = value
            self.phase = e.FILLING_DISPLAY
        elif self.phase == e.DRAWING_BLIND:
            self.photos.take_blind(self.in_turn_order(self.turn), value)
            self._offer_photo()
        else:
            self.photos.turn_up(value)
            if self.round > 0:
                self._offer_photo()
            elif not self.photos.display_needs_filling():
                self._start_round()

    def _ask(self, phase: i64, seat: i64) -> None:
        self.phase, self.to_move = phase, seat

    def _begin(self, phase: i64) -> None:
        self.turn = 0
        self._ask(phase, self.start_player)

    def _pass_turn(self, phase: i64, turns: i64) -> bool:
        """Goes on in turn order, unless all `turns` of the phase have been had."""
        self.turn += 1
        self._ask(phase, self.in_turn_order(self.turn))
        return self.turn < turns

    def _start_round(self) -> None:
        self.round += 1
        if self.round == 1:
            self._ask_for_card()
        elif self.flash and self.round in m.AUCTION_ROUNDS:
            self._ask_for_bid(0)
        else:
            self._begin(e.TAKING_ACTIONS)

    def _ask_for_bid(self, from_turn: i64) -> None:
        for turn in range(from_turn, self.players):
            seat = self.in_turn_order(turn)
            if self.cameras.island_of(seat, m.FLASH_CAMERA) == m.OFF_BOARD:
                self.turn = turn
                self._ask(e.BIDDING, seat)
                return
        winner = self._best_bidder()
        if self.bids[winner] > 0:
            self.scores[winner] -= self.bids[winner]
            self._ask(e.PLACING_PRIZE, winner)
        else:
            self._begin(e.TAKING_ACTIONS)

    def _best_bidder(self) -> i64:
        """The highest bid; then the lower score; then the earlier in turn order."""
        best = self.start_player
        for turn in range(1, self.players):
            seat = self.in_turn_order(turn)
            margin = self.bids[seat] - self.bids[best]
            if margin > 0 or (margin == 0 and self.scores[seat] < self.scores[best]):
                best = seat
        return best

    def _take_action(self, action: i64) -> None:
        self.holders[action] = self.to_move
        if action == m.HOTEL:
            self.discards[self.to_move] = 0
        if not self._pass_turn(e.TAKING_ACTIONS, self.players):
            self._ask_for_card()

    def _ask_for_card(self) -> None:
        seat = self.in_turn_order(self.cards_laid)
        if self.card_set(seat) == self.face_down(seat):  # no card in hand
            self.discards[seat] = 0
        self._ask(e.LAYING_CARDS, seat)

    def _lay_card(self, value: i64) -> None:
        self.cards[self.cards_laid] = value
        self.laid_from[self.cards_laid] = self.card_set(self.to_move)
        self.cards_laid += 1
        if self.cards_laid < m.CARDS_LAID:
            self._ask_for_card()
        elif self.holders[m.CHURCH] != m.NOBODY:
            self._ask(e.PEEKING, self.holders[m.CHURCH])
        else:
            self._begin(e.PLACING_CAMERAS if self.round == 1 else e.FIRST_MOVES)

    def _use_camera(self, kind: i64, camera: i64, island: i64) -> None:
        if kind == e.MOVE or kind == e.MOVE_BACK:
            self.cameras.move(self.to_move, camera, island, kind == e.MOVE_BACK)
        elif kind == e.PLACE and self.phase == e.PLACING_NEUTRAL:
            self.cameras.place_neutral(island)
        elif kind == e.PLACE:
            self.cameras.place(self.to_move, camera, island)
        if not self._ask_for_next_camera():
            self._turn_up_cards()

    def _ask_for_next_camera(self) -> bool:
        phase = self.phase
        if phase == e.PLACING_CAMERAS:
            return self._pass_turn(phase, self.players * (m.CAMERAS - 1))
        if phase == e.FIRST_MOVES and self.to_move == self.holders[m.PUB]:
            self.phase = e.PLACING_NEUTRAL
        elif phase == e.FIRST_MOVES or phase == e.PLACING_NEUTRAL:
            if not self._pass_turn(e.FIRST_MOVES, self.players):
                self._begin(e.SECOND_MOVES)
        elif phase == e.CASTLE_MOVE:
            return False
        elif not self._pass_turn(e.SECOND_MOVES, self.players):
            self._ask(e.CASTLE_MOVE, self.holders[m.CASTLE])
            return self.holders[m.CASTLE] != m.NOBODY
        return True

    def _turn_up_cards(self) -> None:
        self.turned_up = True
        spaces: i64 = 0
        for index in range(i64(m.CARDS_LAID)):
            spaces += self.cards[index]
            layer = self.in_turn_order(index)
            if self.hotel and layer != self.holders[m.DISTILLERY]:
                self.discards[layer] |= only(self.cards[index])
        self.timer += spaces
        self.nessie = m.ahead(self.nessie, spaces)
        piper = self.holders[m.BAGPIPES]
        if piper != m.NOBODY and self.cameras_on(piper, m.ahead(self.nessie, 1)):
            self._ask(e.SOUNDING_BAGPIPES, piper)
        else:
            self._surface(self.nessie)

    def _surface(self, island: i64) -> None:
        self.nessie = island
        for seat in range(self.players):
            self.scores[seat] += self.points_in(seat, m.REGION[island])
        self.turn = 0
        self.photos_owed = self.photos_earned(self.start_player, island)
        self._offer_photo()

    def _offer_photo(self) -> None:
        while not self.photos_owed and self.turn + 1 < self.players:
            self.turn += 1
            self.photos_owed = self.photos_earned(self.in_turn_order(self.turn), self.nessie)
        if self.photos_owed and self.photos.any_left():
            self._ask(e.TAKING_PHOTOS, self.in_turn_order(self.turn))
        else:
            self.photos_owed = 0
            self._end_round()

    def _take_photo(self, part: i64) -> None:
        self.photos_owed -= 1
        if part == m.FROM_DECK:
            self._ask(e.DRAWING_BLIND, CHANCE)
            return
        self.photos.take_shown(self.to_move, part)
        if self.photos.display_needs_filling():
            self._ask(e.FILLING_DISPLAY, CHANCE)
        else:
            self._offer_photo()

    def _end_round(self) -> None:
        if self.timer >= m.TIMER_END:
            for seat in range(self.players):
                self.scores[seat] += self.photos.points(seat)
            self.to_move = OVER
            return
        self.cameras.end_round()
        for action in range(i64(m.ACTIONS)):
            self.holders[action] = m.NOBODY
        for seat in range(self.players):
            self.bids[seat] = m.NO_BID
        self.cards_laid, self.turned_up, self.peeked = 0, False, NOT_PEEKED
        self.start_player = self.next_seat(self.start_player)
        self._start_round()
