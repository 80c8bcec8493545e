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

#define CLASS(name) UTF8PROC_BOUNDCLASS_##name
#define BIT(name) (1U << CLASS(name))
#define MARKS (BIT(EXTEND) | BIT(SPACINGMARK) | BIT(ZWJ))

/* UAX #29: the classes that join a cluster, by that of its last character. Marks leave a pictograph
 * its class, and a joiner after it makes that E_ZWG. */
static const uint32_t joining_classes[32] = {
    [CLASS(OTHER)] = MARKS,
    [CLASS(EXTEND)] = MARKS,
    [CLASS(SPACINGMARK)] = MARKS,
    [CLASS(ZWJ)] = MARKS,
    [CLASS(PREPEND)] = ~(BIT(CR) | BIT(LF) | BIT(CONTROL)),
    [CLASS(L)] = MARKS | BIT(L) | BIT(V) | BIT(LV) | BIT(LVT),
    [CLASS(V)] = MARKS | BIT(V) | BIT(T),
    [CLASS(LV)] = MARKS | BIT(V) | BIT(T),
    [CLASS(T)] = MARKS | BIT(T),
    [CLASS(LVT)] = MARKS | BIT(T),
    [CLASS(REGIONAL_INDICATOR)] = MARKS | BIT(REGIONAL_INDICATOR),
    [CLASS(EXTENDED_PICTOGRAPHIC)] = MARKS,
    [CLASS(E_ZWG)] = MARKS | BIT(EXTENDED_PICTOGRAPHIC)};

static unsigned class_of(uint32_t c)
{
    return utf8proc_get_property((int32_t)c)->boundclass;
}

bool clusters_part(uint32_t before, uint32_t after)
{
    return before != ZERO_WIDTH_JOINER &&
           !is_among(class_of(after), joining_classes[class_of(before)]);
}

/* From Devanagari to Tibetan, a bit for each character that takes no column. The rest take one. */
enum { FIRST_INDIC = 0x900, LAST_INDIC = 0xfff };
static const uint64_t indic_marks[(LAST_INDIC + 1 - FIRST_INDIC) / 64] = {
    0x1400000000000007, 0x0000000c00fe21fe, 0x1000000000000002, 0x4000000c0000201e,
    0x1000000000000006, 0x0023000000023986, 0x1000000000000006, 0xfc00000c000021be,
    0x9000000000000002, 0x0000000c0060201e, 0x0000000000000004, 0x0000000000002001,
    0xd000000000000011, 0x0000000c00603dc1, 0x9000000000000002, 0x0000000c00003040,
    0x1800000000000003, 0x0000000c0000201e, 0x0000000000000002, 0x00000000005c0400,
    0x07f2000000000000, 0x0000000000007f80, 0x1ff2000000000000, 0x0000000000007f00,
    0x02a0000003000000, 0x7ffe000000000000, 0x1ffffffffeffe0df, 0x0000000000000040};

static ALWAYS_INLINE size_t width_with(uint32_t c, const utf8proc_property_t *property)
{
    if (in_range(c, FIRST_INDIC, LAST_INDIC))
        return ~indic_marks[(c - FIRST_INDIC) / 64] >> c % 64 & 1;
    if (c == SOFT_HYPHEN || in_range(c, 0x1160, 0x11ff))
        return 0;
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

/* A cluster that is being read. */
struct cluster {
    const char *start;
    uint32_t base, class;
    size_t width;
};

static ALWAYS_INLINE struct cluster start_cluster(const char *p, uint32_t c,
                                                  const utf8proc_property_t *property)
{
    return (struct cluster){p, c, property->boundclass, width_with(c, property)};
}

/* Adds the character at `p`, if it joins. It is not ASCII, which joins nothing here, so that it can
 * be counted in bulk. */
static ALWAYS_INLINE bool extend_cluster(struct cluster *cluster, const char *p, uint32_t c,
                                         const utf8proc_property_t *property)
{
    uint32_t class = cluster->class, next = property->boundclass;
    if (!is_among(next, joining_classes[class]) || p - cluster->start >= LONGEST_CLUSTER)
        return false;
    if (class != CLASS(E_ZWG) && next != CLASS(ZWJ))
        cluster->width = makes_emoji(cluster->base, c) && cluster->width <= 2
                             ? 2
                             : cluster->width + width_with(c, property);
    if (class == CLASS(EXTENDED_PICTOGRAPHIC) && next != CLASS(SPACINGMARK))
        cluster->class = next == CLASS(ZWJ) ? CLASS(E_ZWG) : class;
    else
        cluster->class = next == CLASS(REGIONAL_INDICATOR) && class == next ? CLASS(OTHER) : next;
    return true;
}

const char *next_cluster(const char *start, const char *end, size_t *width)
{
    const char *p = start;
    uint32_t c = utf8_next(&p);
    struct cluster cluster = start_cluster(start, c, utf8proc_get_property((int32_t)c));
    for (const char *after = p; p < end && !is_ascii(*p); p = after) {
        c = utf8_next(&after);
        if (!extend_cluster(&cluster, p, c, utf8proc_get_property((int32_t)c)))
            break;
    }
    *width += cluster.width;
    return p;
}

/* The first bytes of the common characters in a vector: those whose widths add up. */
struct common_starts {
    uint32_t all, wide; /* of those that take any columns, and two */
    uint32_t others;    /* the first bytes of all else */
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
    uint32_t marks = 0;
    if (leads & ~all) {
        uint32_t indic = vec_mask(lead_with(first, 0xe0, second, 0xa4, 0xbf));
        for (uint32_t rest = indic; rest; rest &= rest - 1) {
            const unsigned char *c = (const unsigned char *)p + first_bit(rest);
            marks |= (uint32_t)(indic_marks[c[1] - 0xa4] >> c[2] % 64 & 1) << first_bit(rest);
        }
        all |= indic;
    }
    if (leads & ~all) {
        vec arabic = vec_or(lead_with(first, 0xd8, second, 0xa0, 0xbf),
                            lead_with(first, 0xd9, second, 0x80, 0x8a));
        vec hebrew = lead_with(first, 0xd7, second, 0x90, 0xaa);
        all |= vec_mask(vec_or(arabic, hebrew));
    }
    return (struct common_starts){all & ~marks, wide, starts & ~all};
}

/* The rest of a line that has other characters. It goes on from the end of `fit`, which is at the
 * start of a cluster. */
static NEVER_INLINE void fit_rare_clusters(struct fit *fit, const char *end, size_t room)
{
    const char *p = fit->end;
    size_t left = room - fit->width; /* before the cluster */
    struct cluster cluster = {.start = p};
    uint32_t classes = 0;
    while (p < end && (unsigned char)*p >= ' ' && cluster.width <= left) {
        const char *at = p;
        if (is_ascii(*p)) {
            /* Only the last of a stretch can be joined. */
            left -= cluster.width;
            p = scan(p, p + MIN(left + 1, (size_t)(end - p)), test_not_printable_ascii);
            left -= (size_t)(p - 1 - at);
            cluster = (struct cluster){p - 1, (unsigned char)p[-1], CLASS(OTHER), 1};
            continue;
        }
        uint32_t c = utf8_next(&p);
        const utf8proc_property_t *property = utf8proc_get_property((int32_t)c);
        if (!extend_cluster(&cluster, at, c, property)) {
            left -= cluster.width;
            cluster = start_cluster(at, c, property);
            classes |= 1U << cluster.class;
        }
    }
    bool fits = cluster.width <= left;
    *fit = (struct fit){fits ? p : cluster.start, room - left + (fits ? cluster.width : 0),
                        classes & BIT(CONTROL)};
}

/* Moves the end of `fit` back over a character, and on to the start of the cluster that it is in.
 */
static void back_to_cluster(struct fit *fit, const char *start)
{
    struct fit back = *fit;
    for (bool is_mark = true; is_mark && back.end > start;) {
        uint32_t c = utf8_at(back.end = utf8_back(back.end));
        const utf8proc_property_t *property = utf8proc_get_property((int32_t)c);
        back.width -= width_with(c, property);
        is_mark = is_among(property->boundclass, MARKS);
        if (fit->end - back.end > LONGEST_CLUSTER)
            return;
    }
    *fit = back;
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
            if (*fit->end == '\xe0' && is_among(class_of(utf8_at(fit->end)), MARKS))
                back_to_cluster(fit, start);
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
        back_to_cluster(fit, start);
        fit_rare_clusters(fit, end, room);
        return;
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
    return (struct fit){fit.end, fit.width, fit.has_unprinted};
}

size_t text_width(slice text)
{
    return fit_clusters(text.data, slice_end(text), INT32_MAX).width;
}
