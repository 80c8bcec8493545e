/* Searching slices, and numbers in them. */
#include "base/slice.h"

const char *slice_find(slice text, slice part)
{
    for (; text.length >= part.length; text = slice_from(text, 1))
        if (slice_starts(text, part))
            return text.data;
    return NULL;
}

bool slice_in(slice word, const char *words)
{
    for (slice rest = slice_of(words); rest.length;)
        if (slice_alike(slice_next_word(&rest), word))
            return true;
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

char *format_decimal(char *out, uint32_t number)
{
    char *end = out + 1;
    for (uint64_t power = 10; power <= number; power *= 10)
        end++;
    char *p = end;
    for (; number >= 100; number /= 100) {
        uint32_t pair = number % 100;
        *--p = (char)('0' + pair % 10);
        *--p = (char)('0' + pair / 10);
    }
    if (number >= 10)
        *--p = (char)('0' + number % 10);
    *--p = (char)('0' + (number >= 10 ? number / 10 : number));
    return end;
}
