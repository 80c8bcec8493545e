/* Turns a word of a fixed list into a small integer, ignoring ASCII case, with one probe.
 * make_tables.py makes a perfect hash for each list (a .def file). */
#ifndef BASE_KEYWORDS_H
#define BASE_KEYWORDS_H

#include "base/slice.h"
#include "base/vector.h"

struct keyword {
    char text[31];
    uint8_t length;
};

struct keywords {
    const struct keyword *words; /* 0 is the empty word, which stands for "not in the list" */
    const uint8_t *slots;
    uint64_t multiplier;
    unsigned shift;
    bool needs_ending; /* some words of one length begin with the same eight letters */
};

static inline uint64_t load_word(const char *p)
{
    uint64_t word;
    memcpy(&word, p, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* The first eight bytes of a short padded slice, with zeros for those past its end. */
static inline uint64_t load_prefix(slice text)
{
    return low_bytes(load_word(text.data), text.length);
}

/* The last eight bytes likewise. */
static inline uint64_t load_suffix(slice text)
{
    size_t size = MIN(text.length, 8);
    return few_low_bytes(load_word(slice_end(text) - size), size);
}

#define EACH_BYTE(value) (0x0101010101010101ULL * (value))

/* How many bytes agree with the word and the zeros after it. */
static inline size_t keyword_agreement(const struct keyword *word, vec text)
{
    uint64_t same = vec_mask(vec_same(text, vec_load((const char *)word)));
    return (unsigned)__builtin_ctzll(same + 1);
}

static NEVER_INLINE __attribute__((unused)) unsigned
keyword_in_any_case(const struct keywords *list, unsigned id, slice text)
{
    vec written = vec_load(text.data);
    vec lower = vec_or(written, vec_and(vec_between(written, 'A', 'Z'), vec_splat(0x20)));
    return keyword_agreement(&list->words[id], lower) >= text.length ? id : 0;
}

/* The slice must be padded. Whether the word is known decides no branch. */
static ALWAYS_INLINE unsigned keyword_find(const struct keywords *list, slice text)
{
    uint64_t key = few_low_bytes(load_word(text.data), text.length) | EACH_BYTE(0x20);
    if (list->needs_ending)
        key += load_suffix(text) | EACH_BYTE(0x20);
    unsigned id = list->slots[(key + text.length) * list->multiplier >> list->shift];
    const struct keyword *word = &list->words[id];
    unsigned is_as_long = -(unsigned)(text.length == word->length);
    /* Nearly all words are written in lower case. */
    if (UNLIKELY(keyword_agreement(word, vec_load(text.data)) < (text.length & is_as_long)))
        return keyword_in_any_case(list, id, text);
    return id & is_as_long;
}

static inline slice keyword_text(const struct keywords *list, unsigned id)
{
    return (slice){list->words[id].text, list->words[id].length};
}

#endif
