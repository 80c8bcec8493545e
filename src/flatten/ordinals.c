/* Bullets, decimal and Roman numbers, and letters. */
#include "flatten/ordinals.h"

#include "base/utf8.h"

enum {
    LARGEST_ROMAN = 3999,
    LATIN_LETTERS = 26,
    GREEK_LETTERS = 24,
    GREEK_ALPHA = 0x3b1,
    GREEK_FINAL_SIGMA = 0x3c2
};

static char *format_roman(char *out, int64_t number, bool lower_case)
{
    static const struct {
        int value;
        char text[3];
    } numerals[] = {{1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"},
                    {90, "XC"},  {50, "L"},   {40, "XL"}, {10, "X"},   {9, "IX"},
                    {5, "V"},    {4, "IV"},   {1, "I"}};
    for (size_t i = 0; i < COUNT_OF(numerals); i++)
        for (; number >= numerals[i].value; number -= numerals[i].value)
            for (const char *p = numerals[i].text; *p; p++)
                *out++ = (char)(lower_case ? to_lower(*p) : *p);
    return out;
}

/* a to z, then aa. */
static char *format_letters(char *out, int64_t number, uint32_t first, int64_t letters)
{
    uint32_t reversed[8];
    size_t count = 0;
    for (; number; number = (number - 1) / letters) {
        uint32_t c = first + (uint32_t)((number - 1) % letters);
        reversed[count++] = c + (c >= GREEK_FINAL_SIGMA);
    }
    while (count)
        out = utf8_put(out, reversed[--count]);
    return out;
}

static char *format_digits(char *out, int64_t number, uint32_t zero)
{
    char digits[MOST_DIGITS], *end = format_decimal(digits, (uint32_t)number);
    for (const char *p = digits; p < end; p++)
        out = utf8_put(out, zero + (uint32_t)(*p - '0'));
    return out;
}

char *format_ordinal(char *out, int64_t ordinal, uint32_t style)
{
    ordinal = MAX(-INT32_MAX, MIN(ordinal, INT32_MAX));
    if (style & LIST_SYMBOL)
        return utf8_put(out, style & LIST_CODE_POINT);
    if (style & LIST_DIGITS && ordinal >= 0)
        return format_digits(out, ordinal, style & LIST_CODE_POINT);
    if (!(style & LIST_ORDERED) && style != LIST_UNKNOWN)
        return style == LIST_NONE ? out : copy_padded(out, bullet_text(style));
    if ((style == LIST_LOWER_ROMAN || style == LIST_UPPER_ROMAN) && ordinal > 0 &&
        ordinal <= LARGEST_ROMAN)
        return format_roman(out, ordinal, style == LIST_LOWER_ROMAN);
    if ((style == LIST_LOWER_ALPHA || style == LIST_UPPER_ALPHA) && ordinal > 0)
        return format_letters(out, ordinal, style == LIST_LOWER_ALPHA ? 'a' : 'A', LATIN_LETTERS);
    if (style == LIST_LOWER_GREEK && ordinal > 0)
        return format_letters(out, ordinal, GREEK_ALPHA, GREEK_LETTERS);
    if (ordinal < 0 || (style == LIST_LEADING_ZERO && ordinal < 10))
        *out++ = ordinal < 0 ? '-' : '0';
    return format_decimal(out, (uint32_t)(ordinal < 0 ? -ordinal : ordinal));
}
