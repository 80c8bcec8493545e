/* Cluster widths: vectors for the common scripts, and utf8proc for the rest. */
#include "base/cluster.h"

#include <utf8proc.h>

enum { EMOJI_PRESENTATION = 0xfe0f, KEYCAP = 0x20e3 };

static bool in_range(uint32_t c, uint32_t first, uint32_t last)
{
    return c - first <= last - first;
}

bool clusters_part(uint32_t before, uint32_t after)
{
    return before != ZERO_WIDTH_JOINER && utf8proc_grapheme_break((int32_t)before, (int32_t)after);
}

static size_t character_width(uint32_t c)
{
    if (c == SOFT_HYPHEN || in_range(c, 0x1160, 0x11ff))
        return 0;
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)c);
    /* utf8proc gives spacing marks no column, but terminals do. */
    return property->category == UTF8PROC_CATEGORY_MC ? 1 : property->charwidth;
}

static bool makes_emoji(uint32_t base, uint32_t c)
{
    if (in_range(c, 0x1f3fb, 0x1f3ff) || in_range(c, 0x1f1e6, 0x1f1ff)) /* a skin tone or a flag */
        return base >= 0x2000;
    return c == KEYCAP ||
           (c == EMOJI_PRESENTATION && base > ' ' && !is_alpha((char)MIN(base, 0x7f)));
}

const char *next_cluster(const char *p, const char *end, size_t *width)
{
    uint32_t base = utf8_next(&p), previous = base;
    size_t columns = character_width(base);
    for (int32_t state = 0; p < end;) {
        const char *after = p;
        uint32_t c = utf8_next(&after);
        /* A space that follows a prepended mark stays a place to wrap at. */
        if (c <= ' ' || utf8proc_grapheme_break_stateful((int32_t)previous, (int32_t)c, &state))
            break;
        if (makes_emoji(base, c) && columns <= 2)
            columns = 2;
        else if (previous != ZERO_WIDTH_JOINER || c < 0x2000)
            columns += character_width(c);
        previous = c;
        p = after;
    }
    *width += columns;
    return p;
}

/* The first bytes of the common characters in a vector: those that never join one another. */
struct common_starts {
    uint32_t all, wide;
    uint32_t others; /* the first bytes of all else */
};

static ALWAYS_INLINE vec lead_with(vec first, int lead, vec second, int low, int high)
{
    return vec_and(vec_is(first, lead), vec_between(second, low, high));
}

static ALWAYS_INLINE struct common_starts find_common_starts(const char *p)
{
    vec first = vec_load(p), second = vec_load(p + 1), third = vec_load(p + 2);
    vec latin =
        vec_but_not(vec_between(first, 0xc2, 0xcb), lead_with(first, 0xc2, second, 0xad, 0xad));
    vec greek_cyrillic = vec_between(first, 0xce, 0xd1);
    vec hebrew_arabic = vec_or(lead_with(first, 0xd7, second, 0x90, 0xaa),
                               vec_or(lead_with(first, 0xd8, second, 0xa0, 0xbf),
                                      lead_with(first, 0xd9, second, 0x80, 0x8a)));
    vec punctuation =
        vec_and(lead_with(first, 0xe2, second, 0x80, 0x80), vec_between(third, 0x90, 0xa7));
    vec narrow = vec_or(vec_or(vec_between(first, ' ', '~'), latin),
                        vec_or(vec_or(greek_cyrillic, hebrew_arabic), punctuation));

    vec accents = vec_or(lead_with(second, 0x80, third, 0xaa, 0xbf),
                         lead_with(second, 0x82, third, 0x97, 0x9a));
    vec kana = vec_but_not(lead_with(first, 0xe3, second, 0x80, 0x83), accents);
    vec han = vec_or(vec_between(first, 0xe5, 0xe9), lead_with(first, 0xe4, second, 0xb8, 0xbf));
    vec hangul =
        vec_or(vec_between(first, 0xeb, 0xec), vec_or(lead_with(first, 0xea, second, 0xb0, 0xbf),
                                                      lead_with(first, 0xed, second, 0x80, 0x9d)));
    vec wide =
        vec_or(vec_or(kana, han), vec_or(hangul, lead_with(first, 0xef, second, 0xbc, 0xbc)));

    uint32_t all = vec_mask(vec_or(narrow, wide));
    return (struct common_starts){all, vec_mask(wide),
                                  ~(all | vec_mask(vec_between(first, 0x80, 0xbf)))};
}

/* fit_clusters() for text that is not all ASCII. A common character is taken only once it is known
 * that the next does not join it. */
static NEVER_INLINE const char *fit_any_clusters(const char *p, const char *end, size_t *room)
{
    size_t left = *room;
    while (p < end && (unsigned char)*p >= ' ') {
        struct common_starts common = find_common_starts(p);
        uint32_t within = low_bits((size_t)(end - p));
        size_t length = MIN(common.others ? first_bit(common.others) : VEC_SIZE, (size_t)(end - p));
        uint32_t starts = common.all & within & low_bits(length);
        if (starts && p + length < end && (length == VEC_SIZE || !is_ascii(p[length])))
            starts &= low_bits(length = last_bit(starts));
        size_t width =
            (size_t)__builtin_popcount(starts) + (size_t)__builtin_popcount(starts & common.wide);
        const char *after = starts ? p + length : next_cluster(p, end, &width);
        if (width <= left) {
            left -= width;
            p = after;
            continue;
        }
        for (; starts && left > (common.wide >> first_bit(starts) & 1); starts &= starts - 1)
            left -= 1 + (common.wide >> first_bit(starts) & 1);
        p += starts ? first_bit(starts) : 0;
        break;
    }
    *room = left;
    return p;
}

ALWAYS_INLINE const char *fit_clusters(const char *start, const char *end, size_t room,
                                       size_t *width)
{
    const char *p = scan(start, start + MIN(room, (size_t)(end - start)), test_not_printable_ascii);
    if (LIKELY(p == end || is_ascii(*p))) {
        *width += (size_t)(p - start);
        return p;
    }
    p -= p > start;
    size_t left = room - (size_t)(p - start);
    p = fit_any_clusters(p, end, &left);
    *width += room - left;
    return p;
}

size_t text_width(slice text)
{
    size_t width = 0;
    fit_clusters(text.data, slice_end(text), INT32_MAX, &width);
    return width;
}
