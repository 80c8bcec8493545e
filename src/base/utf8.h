/* Reading, writing and checking UTF-8, and the rule for which characters may reach a reader. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/arena.h"
#include "base/scan.h"

enum {
    NO_BREAK_SPACE = 0xa0,
    SOFT_HYPHEN = 0xad,
    ZERO_WIDTH_SPACE = 0x200b,
    ZERO_WIDTH_JOINER = 0x200d,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR,
    REPLACEMENT_CHARACTER = 0xfffd,
    LAST_CODE_POINT = 0x10ffff,
    MALFORMED = LAST_CODE_POINT + 1
};

#define REPLACEMENT_UTF8 "\xef\xbf\xbd"
#define BYTE_ORDER_MARK_UTF8 "\xef\xbb\xbf"

static inline bool is_continuation(char c)
{
    return (c & 0xc0) == 0x80;
}

static inline bool is_scalar_value(uint32_t c)
{
    return c <= LAST_CODE_POINT && (c < 0xd800 || c > 0xdfff);
}

/* Icon fonts keep their glyphs here, where they mean nothing without the font. */
static inline bool is_private_use(uint32_t c)
{
    return (c >= 0xe000 && c <= 0xf8ff) || c >= 0xf0000;
}

/* Reads one character of text that is known to be well-formed. */
static ALWAYS_INLINE uint32_t utf8_next(const char **cursor)
{
    const unsigned char *p = (const unsigned char *)*cursor;
    if (p[0] < 0x80)
        return *cursor += 1, p[0];
    if (p[0] < 0xe0)
        return *cursor += 2, (p[0] & 0x1fU) << 6 | (p[1] & 0x3fU);
    if (p[0] < 0xf0)
        return *cursor += 3, (p[0] & 0x0fU) << 12 | (p[1] & 0x3fU) << 6 | (p[2] & 0x3fU);
    *cursor += 4;
    return (p[0] & 0x07U) << 18 | (p[1] & 0x3fU) << 12 | (p[2] & 0x3fU) << 6 | (p[3] & 0x3fU);
}

static ALWAYS_INLINE uint32_t utf8_at(const char *p)
{
    return utf8_next(&p);
}

/* The start of the character that ends at `p`. */
static inline const char *utf8_back(const char *p)
{
    do
        p--;
    while (is_continuation(*p));
    return p;
}

/* Reads one character of any bytes, or gives MALFORMED for the longest start of one. */
PRIVATE uint32_t utf8_next_checked(const char **cursor, const char *end);

/* Writes at most 4 bytes and returns their end. */
PRIVATE char *utf8_put(char *out, uint32_t c);

/* Controls other than white space, line and paragraph separators, and bidi embeddings, overrides
 * and isolates. */
static inline bool is_unsafe(uint32_t c)
{
    if (c < 0xa0)
        return c >= 0x7f || (c < ' ' && !is_space((char)c));
    return (c >= LINE_SEPARATOR && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* Whether the first byte of such a character can be this one. */
static inline bool may_start_unsafe(char c)
{
    return ((unsigned char)c < ' ') | (c == '\x7f') | (c == '\xc2') | (c == '\xe2');
}

/* Anything but printable ASCII and white space. */
static ALWAYS_INLINE vec test_unusual_byte(vec v)
{
    return vec_but_not(test_not_printable_ascii(v), test_space(v));
}

/* The first character of a padded slice that is malformed or unsafe, or the slice's end. */
PRIVATE const char *utf8_find_fault(slice text);

/* The slice itself, or a copy with U+FFFD for what is malformed, a space for a line or paragraph
 * separator, and nothing for whatever else is unsafe. */
PRIVATE slice utf8_clean(struct arena *arena, slice text);

#endif
