/* The letters that mail uses for smileys, arrows and bullets. */
#include "flatten/producers/wingdings.h"

#include "base/utf8.h"

uint32_t wingdings_symbol(uint32_t c)
{
    static const uint16_t symbols[][2] = {
        {'"', 0x2702},  {'(', 0x260e},  {')', 0x2706},  {'*', 0x2709},  {'+', 0x2709},
        {'6', 0x29d6},  {'?', 0x270d},  {'E', 0x261c},  {'F', 0x261e},  {'J', 0x263a},
        {'L', 0x2639},  {'N', 0x2620},  {'Q', 0x2708},  {'R', 0x263c},  {'T', 0x2744},
        {'l', 0x25cf},  {'m', 0x274d},  {'n', 0x25a0},  {'o', 0x25a1},  {'p', 0x25a1},
        {'q', 0x2751},  {'r', 0x2752},  {'s', 0x2b27},  {'t', 0x29eb},  {'u', 0x25c6},
        {'v', 0x2756},  {'w', 0x2b25},  {'x', 0x2327},  {0x9f, 0x2022}, {0x178, 0x2022},
        {0xa1, 0x25cb}, {0xa7, 0x25aa}, {0xa8, 0x25fb}, {0xab, 0x2605}, {0xd7, 0x2b98},
        {0xd8, 0x27a2}, {0xdf, 0x2190}, {0xe0, 0x2192}, {0xe1, 0x2191}, {0xe2, 0x2193},
        {0xe7, 0x2190}, {0xe8, 0x2794}, {0xef, 0x21e6}, {0xf0, 0x21e8}, {0xf3, 0x21d4},
        {0xfb, 0x2717}, {0xfc, 0x2713}, {0xfd, 0x2612}, {0xfe, 0x2611}};
    static const uint32_t emoji[][2] = {{'C', 0x1f44d}, {'D', 0x1f44e}, {'K', 0x1f610}};
    c -= c >> 8 == SYMBOL_FONT_AREA >> 8 ? SYMBOL_FONT_AREA : 0;
    for (size_t i = 0; i < COUNT_OF(emoji); i++)
        if (emoji[i][0] == c)
            return emoji[i][1];
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (symbols[i][0] == c)
            return symbols[i][1];
    return c;
}

slice from_wingdings(struct arena *strings, slice text)
{
    text = utf8_clean(strings, text);
    char *out = arena_reserve(strings, 4 * text.length);
    for (const char *p = text.data; p < slice_end(text);)
        out = utf8_put(out, wingdings_symbol(utf8_next(&p)));
    return arena_commit(strings, out);
}
