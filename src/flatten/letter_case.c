/* Maps one character to one, as utf8proc does, but for German's sharp s and Greek's final sigma. */
#include "flatten/letter_case.h"

#include "base/utf8.h"

#include <utf8proc.h>

enum { SHARP_S = 0xdf, CAPITAL_SIGMA = 0x3a3, FINAL_SIGMA = 0x3c2, APOSTROPHE = 0x2019 };

static bool is_in_word(uint32_t c)
{
    if (c < 0x80)
        return is_alnum((char)c) || c == '\'' || c == '_';
    utf8proc_category_t category = utf8proc_category((int32_t)c);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) ||
           c == APOSTROPHE || c == SOFT_HYPHEN;
}

static uint32_t ascii_in_case(uint32_t c, bool is_upper)
{
    return !is_alpha((char)c) ? c : is_upper ? c & ~0x20U : c | 0x20;
}

slice in_letter_case(const struct flow *flow, slice text, enum letter_case letter_case)
{
    text = utf8_clean(flow->scratch, text);
    const char *end = slice_end(text);
    const byte_array *before = &flow->text->styled.bytes;
    bool follows_letter = flow->position == AFTER_TEXT && before->count &&
                          is_in_word(utf8_at(utf8_back(before->items + before->count)));
    char *out = arena_reserve(flow->scratch, 2 * text.length);
    for (const char *p = text.data; p < end;) {
        uint32_t c = utf8_next(&p), shown;
        if (letter_case == CASE_CAPITALS && follows_letter)
            shown = c;
        else if (c < 0x80)
            shown = ascii_in_case(c, letter_case != CASE_LOWER);
        else if (letter_case == CASE_CAPITALS)
            shown = c == SHARP_S ? c : (uint32_t)utf8proc_totitle((int32_t)c);
        else if (letter_case == CASE_UPPER)
            shown =
                c == SHARP_S ? (uint32_t)(*out++ = 'S') : (uint32_t)utf8proc_toupper((int32_t)c);
        else if (c == CAPITAL_SIGMA && follows_letter && (p == end || !is_in_word(utf8_at(p))))
            shown = FINAL_SIGMA;
        else
            shown = (uint32_t)utf8proc_tolower((int32_t)c);
        out = utf8_put(out, shown);
        /* A quotation mark does not start a word. */
        follows_letter = is_in_word(c) && (follows_letter || (c != '\'' && c != APOSTROPHE));
    }
    return arena_commit(flow->scratch, out);
}
