/* Cluster widths: a few ranges for the common scripts, and utf8proc for the rest. */
#include "base/cluster.h"

#include <utf8proc.h>

enum { EMOJI_PRESENTATION = 0xfe0f, KEYCAP = 0x20e3 };

static ALWAYS_INLINE unsigned in_range(uint32_t c, uint32_t first, uint32_t last)
{
    return c - first <= last - first;
}

/* 1 or 2 for a common character that never joins a common one before it; else 0. */
static ALWAYS_INLINE unsigned common_width(uint32_t c)
{
    if (c < 0x2000)
        return c < 0x300 ? c != SOFT_HYPHEN
                         : in_range(c, 0x391, 0x482) || in_range(c, 0x5d0, 0x5ea) ||
                               in_range(c, 0x620, 0x64a);
    if (in_range(c, 0x4e00, 0x9fff) | in_range(c, 0x3041, 0x3096) | in_range(c, 0x30a0, 0x30ff) |
        in_range(c, 0x3000, 0x3029) | in_range(c, 0xac00, 0xd7a3) | in_range(c, 0xff01, 0xff60))
        return 2;
    return in_range(c, 0x2010, 0x2027) || in_range(c, 0x2500, 0x25fc);
}

bool clusters_part(uint32_t before, uint32_t after)
{
    return (common_width(before) && common_width(after)) ||
           (before != ZERO_WIDTH_JOINER &&
            utf8proc_grapheme_break((int32_t)before, (int32_t)after));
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
    bool is_skin_tone = in_range(c, 0x1f3fb, 0x1f3ff), is_flag = in_range(c, 0x1f1e6, 0x1f1ff);
    return c == KEYCAP || is_flag ||
           ((c == EMOJI_PRESENTATION || is_skin_tone) && base > ' ' &&
            !is_alpha((char)MIN(base, 0x7f)));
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
        if (makes_emoji(base, c) && columns <= 2 && !(base < 0x2000 && c > 0xffff))
            columns = 2;
        else if (previous != ZERO_WIDTH_JOINER || c < 0x2000)
            columns += character_width(c);
        previous = c;
        p = after;
    }
    *width += columns;
    return p;
}

/* What fit_clusters() does from a character that is not ASCII, up to the next stretch of ASCII.
 * `cluster` is where the last cluster before `p` starts, if more may still join it. Returns whether
 * there is room for more. */
static bool fit_other_clusters(const char **cursor, const char *cluster, const char *end,
                               size_t *room)
{
    const char *p = *cursor;
    size_t left = *room, last_width = 1;
    bool fits = true;
    while (p < end && fits) {
        const char *after = p;
        uint32_t c = utf8_next(&after);
        if (c < 0x80 && (c < ' ' || is_ascii(*after)))
            break;
        size_t width = common_width(c);
        const char *start = p;
        if (UNLIKELY(!width)) {
            if (cluster) {
                p = cluster;
                left += last_width;
            }
            after = next_cluster(p, end, &width);
            start = NULL;
        }
        fits = width <= left;
        if (fits) {
            cluster = start;
            last_width = width;
            left -= width;
            p = after;
        }
    }
    *cursor = p;
    *room = left;
    return fits;
}

const char *fit_clusters(const char *p, const char *end, size_t room, size_t *width)
{
    size_t left = room;
    for (;;) {
        const char *start = p;
        p = scan(p, p + MIN(left, (size_t)(end - p)), test_not_printable_ascii);
        left -= (size_t)(p - start);
        if (p == end || is_ascii(*p) ||
            !fit_other_clusters(&p, p > start ? p - 1 : NULL, end, &left))
            break;
    }
    *width += room - left;
    return p;
}
