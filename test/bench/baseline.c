/* The yardstick for speed: Tjugoett under the default rules, a card at a time, as one would write it in C.
 *
 *   baseline PLAYER DEALER SEATS ROUNDS
 *
 * Prints the player's win rate and the games played in a second of processor time. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PACK = 52 };

/* The pack lies in four parts, from the start: the pile, this game's cards, the discards, the waiting first cards. */
static uint8_t pack[PACK];
static int pile_end, game_end, discards_end;

/* Blackman and Vigna's xoshiro256++. At 64 bits the bias of a plain multiply is far too small to meet. */
static uint64_t a = 0x243f6a8885a308d3, b = 0x13198a2e03707344, c = 0xa4093822299f31d0, d = 0x082efa98ec4e6c89;

static inline int pick_below(int bound) {
  const uint64_t sum = a + d, bits = (sum << 23 | sum >> 41) + a, shifted = b << 17;
  c ^= a, d ^= b, b ^= c, a ^= d, c ^= shifted, d = d << 45 | d >> 19;
  return (unsigned __int128)bits * (unsigned)bound >> 64;
}

static inline int swap_into(int to, int from) {
  const uint8_t card = pack[from];
  pack[from] = pack[to];
  return pack[to] = card;
}

/* Moves this game's cards past the discards, which thereby join the pile. */
static void reshuffle(void) {
  const int in_hand = game_end - pile_end;
  for (int card = 1; card <= in_hand; card++) swap_into(discards_end - card, game_end - card);
  game_end = discards_end;
  pile_end = game_end - in_hand;
}

static inline int draw(void) {
  if (pile_end == 1) reshuffle();
  const int pick = pick_below(pile_end);
  return swap_into(--pile_end, pick);
}

/* Draws to a first card and returns the total, or 21 for a hand that reaches `winning_cards` without passing it. */
static inline int play_hand(int low, int threshold, int winning_cards) {
  for (int has_ace = low == 1, cards = 2;; cards++) {
    const int card = draw();
    low += card;
    has_ace |= card == 1;
    const int total = has_ace && low < 9 ? low + 13 : low;
    if (cards == winning_cards && total < 21) return 21;
    if (total >= threshold) return total;
  }
}

int main(int count, char **words) {
  if (count != 5) {
    fputs("usage: baseline PLAYER DEALER SEATS ROUNDS\n", stderr);
    return 2;
  }
  const int player = atoi(words[1]), dealer = atoi(words[2]), seats = atoi(words[3]);
  const long rounds = atol(words[4]);
  for (int card = 0; card < PACK; card++) pack[card] = 1 + card / 4;

  long wins = 0;
  const clock_t began = clock();
  for (long round = 0; round < rounds; round++) {
    pile_end = PACK;
    for (int seat = 0; seat < seats; seat++) draw();
    for (discards_end = pile_end; discards_end < PACK; discards_end++) {
      game_end = pile_end;
      const int player_total = play_hand(pack[discards_end], player, 5);
      if (player_total >= 21) {
        wins += player_total == 21;
        continue;
      }
      const int dealer_total = play_hand(draw(), dealer, 0);
      wins += dealer_total > 21 || dealer_total < player_total;
    }
  }
  const double games = (double)rounds * seats, seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
  printf("%.6f %.0f\n", wins / games, games / seconds);
  return 0;
}
