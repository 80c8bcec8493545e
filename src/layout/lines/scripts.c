/* Sub- and superscripts in a terminal, where 10<sup>3</sup> must not read as 103. */
#include "layout/lines/scripts.h"

#include "base/utf8.h"

/* 0 where Unicode has none that fonts commonly show. */
static uint32_t script_character(uint32_t c, bool is_super)
{
    static const char plain[] = "0123456789+-=()";
    const uint32_t minus_sign = 0x2212, superscript_zero = 0x2070, subscript_zero = 0x2080;
    const char *found = c == minus_sign ? &plain[11] : c && c < 0x80 ? strchr(plain, (int)c) : NULL;
    if (!found)
        return is_super && c == 'n' ? 0x207f : 0;
    if (is_super && c >= '1' && c <= '3')
        return c == '1' ? 0xb9 : 0xb2 + (c - '2');
    return (is_super ? superscript_zero : subscript_zero) + (uint32_t)(found - plain);
}

enum script_form choose_script_form(slice text, bool is_super, char before, bool has_footnotes)
{
    bool has_all = true, has_meaning = false, is_one_word = true;
    for (const char *p = text.data; p < slice_end(text);) {
        uint32_t c = utf8_next(&p);
        bool is_letter_or_digit =
            c < 0x80 ? is_alnum((char)c) : (c >= 0xc0 && c < 0x2000) || c == 0x221e;
        /* A citation's [1] becomes [¹], so as not to be taken for a link's footnote. */
        has_all =
            has_all && (script_character(c, is_super) || (has_footnotes && (c == '[' || c == ']')));
        has_meaning |= is_letter_or_digit;
        is_one_word &= is_letter_or_digit;
    }
    if (has_all)
        return SCRIPT_UNICODE;
    /* These are clear as they are: [1], ®, 1st, and small print that stands alone. */
    bool is_ordinal = is_super && is_digit(before) && slice_in(text, "st nd rd th er re e ème º ª");
    if (!has_meaning || text.data[0] == '[' || is_ordinal || (is_space(before) && !is_one_word))
        return SCRIPT_AS_WRITTEN;
    return is_one_word ? SCRIPT_MARKED : SCRIPT_BRACKETED;
}

void add_unicode_script(const struct layout *layout, struct styled_text *to, slice text,
                        const htmlruns_style *style)
{
    for (const char *p = text.data; p < slice_end(text);) {
        const char *source = p;
        uint32_t c = utf8_next(&p), script = script_character(c, style->flags & HTMLRUNS_SUP);
        size_t start = to->bytes.count;
        char *out = styled_reserve(layout->heap, to, sizeof c);
        styled_commit(layout->heap, to, (size_t)(utf8_put(out, script ? script : c) - out), style);
        note_replaced(layout, to, start, slice_between(source, p));
    }
}
