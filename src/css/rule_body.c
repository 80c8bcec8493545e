/* Parses a rule's declarations when they are first wanted. Of a rule that may or may not apply,
 * only those count that show what is hidden, so that a wrong guess loses no text. */
#include "css/sheet.h"

static bool is_revealing(slice declaration, struct arena *strings)
{
    struct css_lexer lexer;
    css_start(&lexer, declaration, strings);
    if (lexer.token.kind != CSS_IDENT ||
        !slice_in(lexer.token.text, "display visibility opacity height max-height width max-width "
                                    "font-size overflow overflow-y clip clip-path"))
        return false;
    bool is_display = SLICE_IS(lexer.token.text, "display");
    css_advance(&lexer);
    if (!css_take(&lexer, ':'))
        return false;
    if (lexer.token.kind == CSS_IDENT)
        return is_display ? !slice_in(lexer.token.text, "none inherit")
                          : slice_in(lexer.token.text, "visible auto none initial unset");
    return (lexer.token.kind == CSS_NUMBER && lexer.token.number > 0) ||
           ((lexer.token.kind == CSS_DIMENSION || lexer.token.kind == CSS_PERCENTAGE) &&
            lexer.token.number > SLICE_IS(lexer.token.text, "px"));
}

static slice revealing_declarations(slice text, struct arena *strings)
{
    /* Reading a declaration may itself use the arena. */
    char *start = arena_allocate(strings, text.length + 1), *out = start;
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        slice declaration = slice_between(p, css_find_statement_end(p, end));
        p += declaration.length;
        if (is_revealing(declaration, strings)) {
            memcpy(out, declaration.data, declaration.length);
            out += declaration.length;
            *out++ = ';';
        }
    }
    return slice_between(start, out);
}

void sheet_use_store(struct sheet *sheet, struct declaration_store *store)
{
    sheet->store = store;
    for (struct rule_body *body = sheet->bodies.items;
         body < sheet->bodies.items + sheet->bodies.count; body++)
        body->block = body->revealing_block = body->label ? 0 : NOT_PARSED;
}

NEVER_INLINE uint32_t parse_body(struct sheet *sheet, const struct rule_body *body, bool is_sure)
{
    return parse_declarations(
        sheet->store,
        is_sure ? body->text
                : revealing_declarations(body->text, &sheet->selectors.traits.document->strings));
}
