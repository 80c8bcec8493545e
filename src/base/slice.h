/* Borrowed strings, and the ASCII rules that the web's standards use on them. */
#ifndef BASE_SLICE_H
#define BASE_SLICE_H

#include "base/compiler.h"

#include <htmlruns.h>
#include <string.h>

/* Every allocation and every SLICE() has this many spare bytes at its end, so that a vector load or
 * store that starts inside it needs no bounds check. */
enum { PADDING = 128 };

/* Bytes in padded memory, which may be scanned. Any other string is an htmlruns_string, and becomes
 * a slice by being copied. */
typedef struct slice {
    const char *data;
    size_t length;
} slice;

#define ZEROS_32 "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define ZERO_PADDING ZEROS_32 ZEROS_32 ZEROS_32 ZEROS_32
#define SLICE(literal) ((slice){literal ZERO_PADDING, sizeof(literal) - 1})

#define STRING(literal) ((htmlruns_string){"" literal, sizeof(literal) - 1})

static inline htmlruns_string as_string(slice text)
{
    return (htmlruns_string){text.data, text.length};
}

/* Only for a string that the library gave out, such as a text's link. */
static inline slice own_slice(htmlruns_string given_out)
{
    return (slice){given_out.data, given_out.length};
}

static inline slice slice_between(const char *start, const char *end)
{
    return (slice){start, (size_t)(end - start)};
}

static inline htmlruns_string string_of(const char *string)
{
    return (htmlruns_string){string, strlen(string)};
}

static inline const char *slice_end(slice text)
{
    return text.data + text.length;
}

static inline slice slice_from(slice text, size_t offset)
{
    return (slice){text.data + offset, text.length - offset};
}

#define SPACE_BITS (1ULL << ' ' | 1U << '\t' | 1U << '\n' | 1U << '\f' | 1U << '\r')

static inline bool is_space(char c)
{
    return (unsigned char)c <= ' ' && (SPACE_BITS >> c & 1);
}

static inline bool is_digit(char c)
{
    return (unsigned)(c - '0') < 10;
}

static inline bool is_alpha(char c)
{
    return (unsigned char)((c | 0x20) - 'a') < 26;
}

static inline bool is_alnum(char c)
{
    return is_alpha(c) || is_digit(c);
}

static inline bool is_ascii(char c)
{
    return !(c & 0x80);
}

static inline bool is_one_of(char c, const char *set)
{
    for (; *set; set++)
        if (*set == c)
            return true;
    return false;
}

static inline char to_lower(char c)
{
    return (char)((unsigned)(c - 'A') < 26 ? c | 0x20 : c);
}

/* -1 for what is not a hexadecimal digit. */
static inline int hex_value(char c)
{
    /* Without a branch, since digits and letters come in no order. */
    bool is_letter = (unsigned char)((c | 0x20) - 'a') < 6;
    return ((c & 15) + 9 * is_letter) | ((is_digit(c) | is_letter) - 1);
}

static inline bool slice_equal(slice a, slice b)
{
    return a.length == b.length && (!a.length || memcmp(a.data, b.data, a.length) == 0);
}

/* The comparisons below ignore ASCII case. */

static inline bool string_starts(htmlruns_string text, htmlruns_string prefix)
{
    if (text.length < prefix.length)
        return false;
    for (size_t i = 0; i < prefix.length; i++)
        if (to_lower(text.data[i]) != to_lower(prefix.data[i]))
            return false;
    return true;
}

static inline bool slice_starts(slice text, slice prefix)
{
    return string_starts(as_string(text), as_string(prefix));
}

static inline bool slice_is(slice text, const char *word)
{
    return text.length == strlen(word) && string_starts(as_string(text), string_of(word));
}

static inline bool slice_alike(slice a, slice b)
{
    return a.length == b.length && slice_starts(a, b);
}

/* Takes the prefix off, if it is there. */
static inline bool slice_take(slice *text, slice prefix)
{
    bool is_there = slice_starts(*text, prefix);
    *text = slice_from(*text, is_there ? prefix.length : 0);
    return is_there;
}

/* For a constant prefix, the compiler makes this a comparison or two of whole words. */
static ALWAYS_INLINE bool slice_starts_constant(slice text, slice prefix)
{
    if (text.length < prefix.length)
        return false;
    size_t size = prefix.length >= 8 ? 8 : prefix.length >= 4 ? 4 : prefix.length >= 2 ? 2 : 1;
#pragma GCC unroll 8
    for (size_t next = 0; next < prefix.length; next += size) {
        size_t start = MIN(next, prefix.length - size);
        uint64_t actual = 0, wanted = 0, cases = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < size; i++) {
            actual |= (uint64_t)(unsigned char)text.data[start + i] << 8 * i;
            wanted |= (uint64_t)(unsigned char)prefix.data[start + i] << 8 * i;
            cases |= (uint64_t)(is_alpha(prefix.data[start + i]) * 0x20) << 8 * i;
        }
        if ((actual | cases) != (wanted | cases))
            return false;
    }
    return true;
}

static ALWAYS_INLINE bool slice_is_constant(slice text, slice word)
{
    return text.length == word.length && slice_starts_constant(text, word);
}

#define SLICE_IS(text, literal) slice_is_constant(text, SLICE(literal))
#define SLICE_STARTS(text, literal) slice_starts_constant(text, SLICE(literal))

/* Where `part` first occurs, or NULL. */
PRIVATE const char *slice_find(slice text, slice part);

/* Whether `word` is one of the `words`, which are in lower case with a space between them. */
PRIVATE bool slice_in(slice word, const char *words);

static inline slice slice_trim(slice text)
{
    while (text.length && is_space(text.data[0]))
        text = slice_from(text, 1);
    while (text.length && is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

/* Takes the next space-separated word off `rest`. It is empty when none is left. */
PRIVATE slice slice_next_word(slice *rest);

/* The HTML Standard's "rules for parsing integers", saturating. */
PRIVATE bool slice_to_integer(slice text, int32_t *number);

enum { MOST_DIGITS = 10 };

/* Returns the end of the digits. It may write MOST_DIGITS bytes, however few they are. */
PRIVATE char *format_decimal(char *out, uint32_t number);

#endif
