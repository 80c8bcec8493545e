/* Where a line may break: a small part of UAX #14, with Japanese and Chinese line-start rules. */
#include "layout/lines/line_breaks.h"

#include "layout/measure.h"

enum { NARROWEST_CJK_COLUMN = 6, NARROWEST_BROKEN_URL = 20 };

/* Korean is left out, since it is written with spaces. */
static bool is_ideographic(uint32_t c)
{
    return (c >= 0x2e80 && c <= 0xa4cf && (c < 0x3130 || c > 0x318f)) ||
           (c >= 0xf900 && c <= 0xfaff) || (c >= 0xfe30 && c <= 0xfe6f) ||
           (c >= 0xff00 && c <= 0xff9f) || (c >= 0x1f300 && c <= 0x3ffff);
}

/* The list fills whole vectors, and has a zero unit after them. */
static bool is_listed(uint32_t c, const uint_least16_t *units, size_t size)
{
    uint_least16_t unit = (uint_least16_t)c;
    const char *wanted = (const char *)&unit, *list = (const char *)units;
    vec found = vec_splat(0);
    for (size_t i = 0; i + VEC_SIZE < size; i += VEC_SIZE)
        found = vec_or(found, vec_and(vec_is(vec_load(list + i), wanted[0]),
                                      vec_is(vec_load(list + i + 1), wanted[1])));
    return c == unit && vec_mask(found) & 0x55555555;
}

static bool may_not_start_line(uint32_t c)
{
    static const uint_least16_t list[5 * VEC_SIZE / 2 + 1] =
        u"、。，．：；？！）」』】〕〉》〗〙〟］｝｣｡､ー・々ゝゞヽヾ〜～％"
        u"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ”’…‥»)]},.:;?!%\u00a0\u2060";
    bool is_small_half_width = (c >= 0xff65 && c <= 0xff70 && c != 0xff66) || c >> 1 == 0xff9e >> 1;
    return is_small_half_width || is_listed(c, list, sizeof list);
}

static bool may_not_end_line(uint32_t c)
{
    static const uint_least16_t list[2 * VEC_SIZE / 2 + 1] =
        u"（「『【〔〈《〖〘〝［｛｢￥＄“‘«([{$\u00a0\u2060";
    return is_listed(c, list, sizeof list);
}

/* What ends a syllable, word or clause in Tibetan, Burmese, Ethiopic and Khmer. */
static bool is_divider(uint32_t c)
{
    return c == 0xf0b || (c >= 0xf0d && c <= 0xf11) || c == 0x104a || c == 0x104b ||
           (c >= 0x1361 && c <= 0x1368) || c == 0x17d4;
}

/* In the scripts that are written without spaces, but need no dictionary. */
static bool breaks_without_space(uint32_t before, uint32_t after)
{
    if (is_divider(before))
        return !is_divider(after) && !may_not_start_line(after) && clusters_part(before, after);
    return (is_ideographic(before) || is_ideographic(after)) && !may_not_start_line(after) &&
           !may_not_end_line(before) && clusters_part(before, after);
}

/* Not in "-5", "--option" or "——", or in a date. `dash` is not at the start of the line. */
static bool breaks_after_dash(const char *dash, uint32_t c, uint32_t after)
{
    bool is_dash = c == '-' || c == 0x2010 || c == 0x2013 || c == 0x2014;
    return is_dash && after != c &&
           (is_alnum(dash[-1]) ||
            (!is_ascii(dash[-1]) && utf8_at(utf8_back(dash)) != NO_BREAK_SPACE)) &&
           (after < 0x80 ? is_alpha((char)after) || (is_digit((char)after) && !is_digit(dash[-1]))
                         : !may_not_start_line(after) && clusters_part(c, after));
}

/* French sets a space before ? ! ; : % and », and after «. */
static ALWAYS_INLINE bool holds_punctuation(const char *start, const char *space)
{
    const uint64_t spaced = 1ULL << '?' | 1ULL << '!' | 1ULL << ';' | 1ULL << ':' | 1ULL << '%';
    if ((unsigned char)space[1] < 64
            ? spaced >> space[1] & 1 && !is_alnum(space[2])
            : space[1] == '\xc2' && space[2] == '\xbb' && !is_alnum(space[3]))
        return true;
    return space - start >= 2 && space[-1] == '\xab' && space[-2] == '\xc2' &&
           (space - start == 2 || is_one_of(space[-3], " ('"));
}

/* The first bytes of the characters that a line may break beside: spaces, hyphens, slashes, those
 * of Latin-1's first half, and all from Tibetan on. */
static ALWAYS_INLINE uint32_t find_possible_breaks(const char *p)
{
    vec first = vec_load(p);
    vec tibetan = vec_and(vec_is(first, 0xe0), vec_is(vec_load(p + 1), 0xbc));
    return vec_mask(vec_or(vec_or(vec_among(first, ' ', '\t', '-', '/', '-', '/'), tibetan),
                           vec_or(vec_is(first, 0xc2), vec_between(first, 0xe1, 0xff))));
}

/* The last such character from `start` to `p`, both included, or NULL. */
static ALWAYS_INLINE const char *last_possible_break(const char *start, const char *p)
{
    for (size_t length = 1; length; p -= length) {
        length = MIN((size_t)(p - start), VEC_SIZE - 1);
        uint32_t stops = find_possible_breaks(p - length) & low_bits(length + 1);
        if (stops)
            return p - length + last_bit(stops);
    }
    return NULL;
}

/* Goes back over letters, to the last place that is beside such a character. */
static ALWAYS_INLINE const char *back_over_letters(const char *start, const char *p)
{
    const char *found = last_possible_break(start, p);
    if (found && found < p)
        utf8_next(&found);
    return found ? found : start;
}

ALWAYS_INLINE const char *find_last_space(const char *start, const char *limit)
{
    const char *found = last_possible_break(start, limit);
    return found && *found == ' ' && !holds_punctuation(start, found) ? found : NULL;
}

const char *find_break(const char *start, const char *limit, bool has_room_for_hyphen)
{
    const char *poor = NULL;
    const char *full = has_room_for_hyphen ? NULL : limit; /* where no hyphen fits */
    if (*limit == ' ' && holds_punctuation(start, limit))
        poor = limit;
    else if (*limit == ' ' || *limit == '\t' || utf8_at(limit) == 0x3000)
        return limit;
    for (const char *p = limit;
         (p = (unsigned char)*p <= 0xe0 ? back_over_letters(start, p) : p) > start;) {
        const char *previous = utf8_back(p);
        uint32_t before = utf8_at(previous), after = utf8_at(p);
        bool is_held = before == ' ' && holds_punctuation(start, previous);
        if ((before <= ' ' && !is_held) || before == ZERO_WIDTH_SPACE ||
            (before == SOFT_HYPHEN && p != full && previous > start))
            return p;
        if ((before == '-' || (before | after) >= 0xf00) &&
            ((previous > start && breaks_after_dash(previous, before, after)) ||
             (!is_held && *p != ' ' && breaks_without_space(before, after))))
            return p;
        /* A path, or "and/or", stays whole unless it is wider than the line. */
        if (!poor && (is_held || after == NO_BREAK_SPACE ||
                      (before == '/' && previous > start && previous[-1] != ' ' && after != '/' &&
                       clusters_part(before, after))))
            poor = p;
        full = before == SOFT_HYPHEN && p == full ? previous : full;
        p = previous;
    }
    return poor;
}

const char *find_url(slice text)
{
    const char *end = slice_end(text);
    for (const char *p = text.data; (p = scan_for_pair(p, end, ':', '/')) < end; p++) {
        const char *start = p - MIN(p - text.data, to_lower(p[-(p > text.data)]) == 's' ? 5 : 4);
        if (SLICE_STARTS(slice_between(start, end), "http://") ||
            SLICE_STARTS(slice_between(start, end), "https://"))
            return start;
    }
    return NULL;
}

const char *url_end(const char *p, const char *end)
{
    while (p < end) {
        const char *next = p;
        uint32_t c = utf8_next(&next);
        if (c <= ' ' || c == NO_BREAK_SPACE || (c >= 0x3000 && c <= 0x301f) ||
            (c >= 0xff01 && c <= 0xff20))
            break;
        p = next;
    }
    return p;
}

static size_t longest_unbreakable(const struct layout *layout, slice word)
{
    size_t longest = 0;
    const char *start = word.data, *end = slice_end(word);
    for (const char *p = start; p < end;) {
        uint32_t before = utf8_next(&p);
        if (p == end || breaks_without_space(before, utf8_at(p))) {
            longest = MAX(longest, width_of(layout, slice_between(start, p)));
            start = p;
        }
    }
    return MAX(longest, MIN(width_of(layout, word), NARROWEST_CJK_COLUMN));
}

size_t longest_word(const struct layout *layout, slice line, size_t longest, size_t most)
{
    for (const char *p = line.data, *end = slice_end(line); end - p > (ptrdiff_t)longest; p++) {
        /* No word before the last space within that reach is any longer. */
        uint32_t spaces = vec_mask(vec_is(vec_load(p), ' ')) & low_bits(longest + 1);
        if (spaces) {
            p += last_bit(spaces);
            continue;
        }
        slice word = slice_between(p, scan_for(p, end, ' '));
        p += word.length;
        if (word.length <= longest)
            continue;
        size_t width = word.length, limit = most;
        if (find_url(word)) {
            bool breaks = layout->options.overflow == HTMLRUNS_OVERFLOW_BREAK ||
                          (layout->has_hyperlinks && word.length < LONGEST_HYPERLINK / 3);
            width = width_of(layout, word);
            limit = breaks ? MIN(most, NARROWEST_BROKEN_URL) : width;
        } else if (contains(word, test_not_ascii)) {
            width = longest_unbreakable(layout, word);
        }
        longest = MAX(longest, MIN(width, limit));
    }
    return longest;
}
