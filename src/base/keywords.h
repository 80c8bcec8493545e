/* Turns a word of a fixed list into a small integer, ignoring ASCII case, with one probe.
 * make_tables.py makes a perfect hash for each list (a .def file). */
#ifndef BASE_KEYWORDS_H
#define BASE_KEYWORDS_H

#include "base/slice.h"

struct keyword {
    char text[31];
    uint8_t length;
};

struct keywords {
    const struct keyword *words; /* 0 is the empty word, which stands for "not in the list" */
    const uint8_t *slots;
    uint64_t multiplier;
    unsigned shift;
};

static ALWAYS_INLINE uint64_t load_word(const char *p)
{
    uint64_t word;
    memcpy(&word, p, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

static const char prefix_masks[32] =
    "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/* Bytes `offset` to `offset` + 7 of a padded slice, with zeros for those past its end.
 * The offset is 0 or 8. */
static ALWAYS_INLINE uint64_t load_prefix(slice text, size_t offset)
{
    return load_word(text.data + offset) &
           load_word(prefix_masks + 16 - MIN(text.length, 16) + offset);
}

#define EACH_BYTE(value) (0x0101010101010101ULL * (value))

/* The slice must be padded. */
static ALWAYS_INLINE unsigned keyword_find(const struct keywords *list, slice text)
{
    bool is_short = text.length <= 8;
    uint64_t low = load_word(text.data), high = 0;
    if (LIKELY(is_short))
        low &= load_word(prefix_masks + 16 - text.length);
    else
        high = load_prefix(text, 8);
    uint64_t key = (low | EACH_BYTE(0x20)) + (high | EACH_BYTE(0x20)) * !is_short + text.length;
    unsigned id = list->slots[key * list->multiplier >> list->shift];
    const struct keyword *word = &list->words[id];
    /* Nearly all words are written in lower case. */
    if (LIKELY(low == load_word(word->text) && text.length == word->length) &&
        (is_short || (text.length <= 16 && high == load_word(word->text + 8))))
        return id;
    return id && slice_alike(text, (slice){word->text, word->length}) ? id : 0;
}

static inline slice keyword_text(const struct keywords *list, unsigned id)
{
    return (slice){list->words[id].text, list->words[id].length};
}

#endif
