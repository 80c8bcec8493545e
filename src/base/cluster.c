/* Cluster widths: vectors for the common scripts, and utf8proc for the rest. */
#include "base/cluster.h"

#include <utf8proc.h>

enum { EMOJI_PRESENTATION = 0xfe0f, KEYCAP = 0x20e3 };
/* No writing needs more bytes. A longer one would be read again for each line that it fills. */
enum { LONGEST_CLUSTER = 128 };

static bool in_range(uint32_t c, uint32_t first, uint32_t last)
{
    return c - first <= last - first;
}

bool clusters_part(uint32_t before, uint32_t after)
{
    bool are_han = in_range(before, 0x4e00, 0x9fff) && in_range(after, 0x4e00, 0x9fff);
    return are_han || (before != ZERO_WIDTH_JOINER &&
                       utf8proc_grapheme_break((int32_t)before, (int32_t)after));
}

static ALWAYS_INLINE size_t width_with(uint32_t c, const utf8proc_property_t *property)
{
    if (c == SOFT_HYPHEN || in_range(c, 0x1160, 0x11ff))
        return 0;
    /* utf8proc gives spacing marks no column, but terminals do. */
    return property->category == UTF8PROC_CATEGORY_MC ? 1 : property->charwidth;
}

static size_t character_width(uint32_t c)
{
    return width_with(c, utf8proc_get_property((int32_t)c));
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
    end = end - p > LONGEST_CLUSTER ? p + LONGEST_CLUSTER : end;
    uint32_t base = utf8_next(&p), previous = base;
    const utf8proc_property_t *own = utf8proc_get_property((int32_t)base);
    size_t columns = width_with(base, own);
    for (int32_t state = 0; p < end;) {
        const char *after = p;
        uint32_t c = utf8_next(&after);
        /* A space that follows a prepended mark stays a place to wrap at. */
        if (c <= ' ')
            break;
        const utf8proc_property_t *next = utf8proc_get_property((int32_t)c);
        bool are_letters = previous == base && own->boundclass == UTF8PROC_BOUNDCLASS_OTHER &&
                           next->boundclass == UTF8PROC_BOUNDCLASS_OTHER;
        if (are_letters || utf8proc_grapheme_break_stateful((int32_t)previous, (int32_t)c, &state))
            break;
        if (makes_emoji(base, c) && columns <= 2)
            columns = 2;
        else if (previous != ZERO_WIDTH_JOINER || c < 0x2000)
            columns += width_with(c, next);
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
    uint32_t starts = ~vec_mask(vec_between(first, 0x80, 0xbf)), leads = starts & vec_mask(first);
    uint32_t all = vec_mask(vec_between(first, ' ', '~')), wide = 0;
    /* A text seldom needs more than one of these groups. */
    uint32_t eastern = vec_mask(vec_between(first, 0xe3, 0xef));
    if (eastern) {
        vec accents = vec_or(lead_with(second, 0x80, third, 0xaa, 0xbf),
                             lead_with(second, 0x82, third, 0x97, 0x9a));
        vec kana = vec_but_not(lead_with(first, 0xe3, second, 0x80, 0x83), accents);
        vec han =
            vec_or(vec_between(first, 0xe5, 0xe9), lead_with(first, 0xe4, second, 0xb8, 0xbf));
        vec hangul = vec_or(vec_between(first, 0xeb, 0xec),
                            vec_or(lead_with(first, 0xea, second, 0xb0, 0xbf),
                                   lead_with(first, 0xed, second, 0x80, 0x9d)));
        all |= wide = vec_mask(
            vec_or(vec_or(kana, han), vec_or(hangul, lead_with(first, 0xef, second, 0xbc, 0xbc))));
    }
    if (!eastern || leads & ~eastern) {
        vec latin =
            vec_but_not(vec_between(first, 0xc2, 0xcb), lead_with(first, 0xc2, second, 0xad, 0xad));
        vec punctuation =
            vec_and(lead_with(first, 0xe2, second, 0x80, 0x80), vec_between(third, 0x90, 0xa7));
        vec greek_cyrillic = vec_between(first, 0xce, 0xd1);
        all |= vec_mask(vec_or(vec_or(latin, greek_cyrillic), punctuation));
    }
    if (UNLIKELY(leads & ~all)) {
        vec arabic = vec_or(lead_with(first, 0xd8, second, 0xa0, 0xbf),
                            lead_with(first, 0xd9, second, 0x80, 0x8a));
        vec hebrew = lead_with(first, 0xd7, second, 0x90, 0xaa);
        all |= vec_mask(vec_or(arabic, hebrew));
    }
    return (struct common_starts){all, wide, starts & ~all};
}

/* Takes the clusters through the one that holds `rare`, and those after it that begin
 * as it does, since they are likely of its script. Returns false where one does not fit. */
static NEVER_INLINE bool fit_rare_clusters(struct fit *fit, const char *rare, const char *end,
                                           size_t room)
{
    fit->has_rare = true;
    while (fit->end < end &&
           (fit->end <= rare || *fit->end == *rare || (*fit->end == ' ' && fit->end[1] == *rare))) {
        size_t width = fit->width;
        const char *after = next_cluster(fit->end, end, &width);
        if (width > room)
            return false;
        fit->width = width;
        fit->end = after;
    }
    return true;
}

/* fit_clusters() for text that is not all ASCII. It goes on from the end of `fit`. */
static NEVER_INLINE void fit_any_clusters(struct fit *fit, const char *start, const char *end,
                                          size_t room)
{
    size_t left = room - fit->width;
    for (const char *p = fit->end;;) {
        struct common_starts common = find_common_starts(p);
        uint32_t stops = common.others | ~low_bits((size_t)(end - p)), taken = ~stops & (stops - 1);
        /* A wide character's second column has the bit of its second byte. */
        uint64_t firsts = common.all & taken, columns = firsts | (uint64_t)(common.wide & taken)
                                                                     << 1;
        size_t width = (size_t)__builtin_popcountll(columns);
        if (width > left) {
            unsigned place = nth_bit(columns, left), is_halved = ~firsts >> place & 1;
            fit->end = p + place - is_halved;
            fit->width = room - is_halved;
            return;
        }
        left -= width;
        if (!stops) {
            p += VEC_SIZE;
            continue;
        }
        fit->end = p += first_bit(stops);
        fit->width = room - left;
        if (p == end || is_ascii(*p))
            return;
        /* It may join the character before it. */
        if (p > start) {
            fit->end = utf8_back(p);
            fit->width -= character_width(utf8_at(fit->end));
        }
        if (!fit_rare_clusters(fit, p, end, room))
            return;
        start = p = fit->end;
        left = room - fit->width;
    }
}

ALWAYS_INLINE struct fit fit_clusters(const char *start, const char *end, size_t room)
{
    const char *p =
        scan_line(start, start + MIN(room + 1, (size_t)(end - start)), test_not_printable_ascii);
    /* As a branch, so that the next line need not wait for this scan. */
    if (LIKELY((size_t)(p - start) > room))
        return (struct fit){start + room, room, false};
    if (LIKELY(is_ascii(*p) || p == end))
        return (struct fit){p, (size_t)(p - start), false};
    struct fit fit = {p, (size_t)(p - start), false};
    fit_any_clusters(&fit, start, end, room);
    return (struct fit){fit.end, fit.width, fit.has_rare};
}

size_t text_width(slice text)
{
    return fit_clusters(text.data, slice_end(text), INT32_MAX).width;
}
