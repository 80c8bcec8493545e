/* Seeded tag soup: documents made of the pieces that each stage treats specially. */
#ifndef TESTS_SOUP_H
#define TESTS_SOUP_H

#include <stddef.h>
#include <stdint.h>

enum { LONGEST_SOUP = 8192 };

uint32_t next_random(uint64_t *state);

/* Piece `number`, of a list that repeats. */
const char *soup_piece(uint32_t number);

/* Returns the length. */
size_t make_soup(uint64_t seed, char html[LONGEST_SOUP]);

#endif
