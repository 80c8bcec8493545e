/* Searching slices, and numbers in them. */
#include "base/scan.h"

const char *slice_find(slice text, slice part)
{
    if (text.length < part.length || !part.length)
        return part.length ? NULL : text.data;
    size_t places = text.length - part.length + 1;
    for (size_t at = 0; at < places; at += VEC_SIZE)
        for (uint32_t likely = likely_places(text.data + at, part) & low_bits(places - at); likely;
             likely &= likely - 1)
            if (slice_starts(slice_from(text, at + first_bit(likely)), part))
                return text.data + at + first_bit(likely);
    return NULL;
}

bool slice_in(slice word, const char *words)
{
    if (!word.length || !word.data[0] || word.data[0] == ' ')
        return false;
    for (const char *p = words; (p = strchr(p, to_lower(word.data[0]))); p++) {
        size_t same = 1;
        while (same < word.length && p[same] && p[same] != ' ' &&
               p[same] == to_lower(word.data[same]))
            same++;
        if (same == word.length && (p == words || p[-1] == ' ') && (!p[same] || p[same] == ' '))
            return true;
    }
    return false;
}

slice slice_next_word(slice *rest)
{
    const char *p = rest->data, *end = slice_end(*rest);
    while (p < end && is_space(*p))
        p++;
    const char *start = p;
    while (p < end && !is_space(*p))
        p++;
    *rest = slice_between(p, end);
    return slice_between(start, p);
}

bool slice_to_integer(slice text, int32_t *number)
{
    text = slice_trim(text);
    bool negative = text.length && text.data[0] == '-';
    size_t i = negative || (text.length && text.data[0] == '+');
    if (i == text.length || !is_digit(text.data[i]))
        return false;
    int64_t value = 0;
    for (; i < text.length && is_digit(text.data[i]); i++)
        value = MIN(value * 10 + (text.data[i] - '0'), INT32_MAX);
    *number = (int32_t)(negative ? -value : value);
    return true;
}

/* The digits of a number below 10^8, a byte each, with the first in the low byte. */
static ALWAYS_INLINE uint64_t eight_digits(uint64_t number)
{
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = (fours * 10486 >> 20) & 0x7f0000007fULL,
             twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = (twos * 103 >> 10) & 0xf000f000f000fULL;
    return tens | (twos - 10 * tens) << 8;
}

static NEVER_INLINE char *format_long_decimal(char *out, uint32_t number)
{
    const uint32_t ninth_place = 100000000;
    uint64_t digits = eight_digits(number % ninth_place);
    unsigned zeros = 0;
    if (UNLIKELY(number >= ninth_place)) {
        *out = (char)('0' + number / ninth_place / 10);
        out += number >= 10 * ninth_place;
        *out++ = (char)('0' + number / ninth_place % 10);
    } else {
        zeros = (unsigned)__builtin_ctzll(digits) / 8;
    }
    digits = digits >> 8 * zeros | 0x3030303030303030ULL;
    for (unsigned i = 0; i < 8; i++)
        out[i] = (char)(digits >> 8 * i);
    return out + 8 - zeros;
}

char *format_decimal(char *out, uint32_t number)
{
    if (number >= 100)
        return format_long_decimal(out, number);
    *out = (char)('0' + number / 10);
    out += number >= 10;
    *out = (char)('0' + number % 10);
    return out + 1;
}
