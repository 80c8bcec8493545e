/* The parsers of the borders. Each side is a byte for its width, then one for whether it has a
 * style; the sides stand in the order top, bottom, left, right. */
#include "css/color.h"
#include "css/value_parser.h"

bool parse_border_width(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_THIN] = MEANS(1 + 1),
                                          [WORD_MEDIUM] = MEANS(BORDER_MEDIUM),
                                          [WORD_THICK] = MEANS(1 + 5)};
    double length;
    if (!read_length(parser, &length) || length < 0)
        return accept_keyword(parser, parser->member, values);
    return accept_as(parser, parser->member,
                     1 + (unsigned)MIN(length + (length > 0 && length < 1), UINT8_MAX - 1));
}

bool parse_border_style(struct value_parser *parser)
{
    static const keyword_values values = {
        [WORD_NONE] = MEANS(false),  [WORD_HIDDEN] = MEANS(false), [WORD_SOLID] = MEANS(true),
        [WORD_DOUBLE] = MEANS(true), [WORD_DOTTED] = MEANS(true),  [WORD_DASHED] = MEANS(true),
        [WORD_GROOVE] = MEANS(true), [WORD_RIDGE] = MEANS(true),   [WORD_INSET] = MEANS(true),
        [WORD_OUTSET] = MEANS(true)};
    return accept_keyword(parser, parser->member, values);
}

/* A transparent or white one only makes room, and counts as having no style. */
bool parse_border(struct value_parser *parser)
{
    uint8_t *side = parser->member;
    bool shows = true;
    while (!css_at_end(&parser->lexer)) {
        htmlruns_color color;
        parser->member = &side[1];
        if (parse_border_style(parser))
            continue;
        parser->member = &side[0];
        if (parse_border_width(parser))
            continue;
        if (css_color(&parser->lexer, &color))
            shows =
                color != (HTMLRUNS_RGB | 0xffffff) && css_ident(&parser->lexer) != WORD_TRANSPARENT;
        css_advance(&parser->lexer);
    }
    side[1] &= shows;
    return true;
}

bool parse_borders(struct value_parser *parser)
{
    uint8_t *sides = parser->member;
    parse_border(parser);
    for (size_t i = 2; i < 8; i++)
        sides[i] = sides[i % 2];
    return true;
}

static bool parse_for_four_sides(struct value_parser *parser, property_parser *parse)
{
    uint8_t *sides = parser->member, given[4] = {0};
    size_t count = 0;
    for (; count < COUNT_OF(given) && !css_at_end(&parser->lexer); count++) {
        parser->member = &given[count];
        if (!parse(parser))
            return false;
    }
    for (size_t i = 0; i < 4; i++)
        sides[2 * i] = given[sides_for(count)[i]];
    return true;
}

bool parse_border_widths(struct value_parser *parser)
{
    return parse_for_four_sides(parser, parse_border_width);
}

bool parse_border_styles(struct value_parser *parser)
{
    return parse_for_four_sides(parser, parse_border_style);
}
