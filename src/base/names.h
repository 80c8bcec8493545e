/* Numbers the distinct strings of a document, from 1 up. The strings are borrowed and padded. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/heap.h"
#include "base/keywords.h"
#include "base/scan.h"

struct name {
    const char *data;
    uint32_t length, hash;
};

struct names {
    struct heap *heap;
    ARRAY(struct name) list;
    index_array slots;
    size_t expected; /* how many there may be, where that is known; it only saves time */
    bool ignore_case;
};

static inline void names_reset(struct names *names, struct heap *heap, bool ignore_case)
{
    names->heap = heap;
    names->list.count = names->slots.count = names->expected = 0;
    names->ignore_case = ignore_case;
}

static inline uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15ULL;
    return hash ^ hash >> 32;
}

/* The first and the last eight bytes, which are the same in a short text. */
struct text_ends {
    uint64_t first, last;
};

/* They are the same for padded strings that differ in ASCII case only. */
static inline struct text_ends folded_ends(slice text)
{
    return (struct text_ends){load_prefix(text) | EACH_BYTE(0x20),
                              load_suffix(text) | EACH_BYTE(0x20)};
}

/* The same for strings that differ in ASCII case only. */
static inline uint32_t name_hash(slice text)
{
    const uint64_t fold = EACH_BYTE(0x20);
    uint64_t hash = text.length;
    /* Each word is mixed alone first, so that a long URL is not one long chain. */
    for (; text.length > 16; text = slice_from(text, 16))
        hash = hash_mix(hash, hash_mix(load_word(text.data) | fold, 0) +
                                  (load_word(text.data + 8) | fold));
    struct text_ends ends = folded_ends(text);
    /* The high bits of a product are the best mixed, and the low bits choose a slot. */
    return (uint32_t)__builtin_bswap64((hash_mix(hash, ends.first) + ends.last) *
                                       0x9e3779b97f4a7c15ULL);
}

/* From three samples of a padded slice, for caches in which a collision costs little. */
static inline uint32_t sample_hash(slice text)
{
    uint64_t hash = UNLIKELY(text.length < 8)
                        ? load_prefix(text)
                        : (load_word(text.data + text.length / 2 - 4) >> 7) +
                              (load_word(slice_end(text) - 8) >> 11) + (load_word(text.data) >> 16);
    return (uint32_t)((hash + text.length) * 0x9e3779b97f4a7c15ULL >> 48);
}

/* 0 where it has not been added. */
PRIVATE uint32_t names_find(const struct names *names, slice text, uint32_t hash);
PRIVATE uint32_t names_add(struct names *names, slice text);

static inline slice names_text(const struct names *names, uint32_t number)
{
    return (slice){names->list.items[number - 1].data, names->list.items[number - 1].length};
}

#endif
