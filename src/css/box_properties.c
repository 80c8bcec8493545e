/* The parsers of the properties of boxes: their kind, place, size and spacing. */
#include "css/value_parser.h"

static bool take_display_keyword(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_NONE] = MEANS(DISPLAY_NONE),
                                          [WORD_CONTENTS] = MEANS(DISPLAY_CONTENTS),
                                          [WORD_INLINE] = MEANS(DISPLAY_INLINE),
                                          [WORD_RUBY] = MEANS(DISPLAY_INLINE),
                                          [WORD_RUBY_TEXT] = MEANS(DISPLAY_INLINE),
                                          [WORD_INLINE_BLOCK] = MEANS(DISPLAY_INLINE_BLOCK),
                                          [WORD_WEBKIT_INLINE_BOX] = MEANS(DISPLAY_INLINE_BLOCK),
                                          [WORD_INLINE_FLEX] = MEANS(DISPLAY_INLINE_FLEX),
                                          [WORD_INLINE_GRID] = MEANS(DISPLAY_INLINE_GRID),
                                          [WORD_WEBKIT_INLINE_FLEX] = MEANS(DISPLAY_INLINE_FLEX),
                                          [WORD_INLINE_TABLE] = MEANS(DISPLAY_INLINE_TABLE),
                                          [WORD_BLOCK] = MEANS(DISPLAY_BLOCK),
                                          [WORD_FLOW] = MEANS(DISPLAY_BLOCK),
                                          [WORD_FLOW_ROOT] = MEANS(DISPLAY_BLOCK),
                                          [WORD_WEBKIT_BOX] = MEANS(DISPLAY_BLOCK),
                                          [WORD_TABLE_COLUMN] = MEANS(DISPLAY_BLOCK),
                                          [WORD_TABLE_COLUMN_GROUP] = MEANS(DISPLAY_BLOCK),
                                          [WORD_FLEX] = MEANS(DISPLAY_FLEX),
                                          [WORD_GRID] = MEANS(DISPLAY_GRID),
                                          [WORD_WEBKIT_FLEX] = MEANS(DISPLAY_FLEX),
                                          [WORD_LIST_ITEM] = MEANS(DISPLAY_LIST_ITEM),
                                          [WORD_TABLE] = MEANS(DISPLAY_TABLE),
                                          [WORD_TABLE_ROW_GROUP] = MEANS(DISPLAY_ROW_GROUP),
                                          [WORD_TABLE_HEADER_GROUP] = MEANS(DISPLAY_HEADER_GROUP),
                                          [WORD_TABLE_FOOTER_GROUP] = MEANS(DISPLAY_FOOTER_GROUP),
                                          [WORD_TABLE_ROW] = MEANS(DISPLAY_ROW),
                                          [WORD_TABLE_CELL] = MEANS(DISPLAY_CELL),
                                          [WORD_TABLE_CAPTION] = MEANS(DISPLAY_CAPTION)};
    return accept_keyword(parser, &parser->style.display, values);
}

/* One keyword, or two such as "inline flex". */
bool parse_display(struct value_parser *parser)
{
    enum css_word outer = css_ident(&parser->lexer);
    if (!take_display_keyword(parser))
        return false;
    enum css_word inner = css_ident(&parser->lexer);
    if (inner == WORD_FLOW)
        css_advance(&parser->lexer);
    else if ((outer == WORD_INLINE || outer == WORD_BLOCK) && take_display_keyword(parser) &&
             outer == WORD_INLINE)
        parser->style.display = inner == WORD_FLEX   ? DISPLAY_INLINE_FLEX
                                : inner == WORD_GRID ? DISPLAY_INLINE_GRID
                                                     : DISPLAY_INLINE_BLOCK;
    return true;
}

bool parse_float(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_NONE] = MEANS(FLOAT_NONE),
                                          [WORD_LEFT] = MEANS(FLOAT_LEFT),
                                          [WORD_INLINE_START] = MEANS(FLOAT_LEFT),
                                          [WORD_RIGHT] = MEANS(FLOAT_RIGHT),
                                          [WORD_INLINE_END] = MEANS(FLOAT_RIGHT)};
    return accept_keyword(parser, &parser->style.floats, values);
}

bool parse_position(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_STATIC] = MEANS(POSITION_IN_FLOW),
                                          [WORD_RELATIVE] = MEANS(POSITION_IN_FLOW),
                                          [WORD_STICKY] = MEANS(POSITION_IN_FLOW),
                                          [WORD_ABSOLUTE] = MEANS(POSITION_ABSOLUTE),
                                          [WORD_FIXED] = MEANS(POSITION_FIXED)};
    return accept_keyword(parser, &parser->style.position, values);
}

bool parse_is_not_none(struct value_parser *parser)
{
    *(uint8_t *)parser->member = css_ident(&parser->lexer) != WORD_NONE;
    return accept_rest(parser);
}

/* Any keyword is as good as `auto`, and only 0 becomes 0. */
bool parse_extent(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    double size;
    if (!read_length(parser, &size))
        return (token->kind == CSS_IDENT || token->kind == CSS_FUNCTION) && accept(parser);
    if (size < 0 && token->kind != CSS_FUNCTION)
        return false;
    bool is_share =
        token->kind == CSS_PERCENTAGE ||
        (token->kind == CSS_FUNCTION && memchr(token->inside.data, '%', token->inside.length));
    size = MAX(size, 0) / (is_share ? PIXELS_PER_PERCENT : 1);
    extent value = (extent)((is_share ? EXTENT_PERCENT : EXTENT_PIXELS) |
                            (unsigned)MIN(size + (size > 0 && size < 1), LARGEST_EXTENT));
    memcpy(parser->member, &value, sizeof value);
    return accept(parser);
}

/* Reads up to `most` lengths, and returns how many; 0 where one is invalid. */
static size_t read_sides(struct value_parser *parser, css_length *sides, size_t most)
{
    size_t count = 0;
    for (; count < most && !css_at_end(&parser->lexer); css_advance(&parser->lexer)) {
        double length = 0;
        bool is_auto = css_ident(&parser->lexer) == WORD_AUTO;
        if (!is_auto && !read_length(parser, &length))
            return 0;
        sides[count++] =
            (css_length)(is_auto ? LENGTH_AUTO : MAX(-INT16_MAX, MIN(length, INT16_MAX)));
    }
    return count;
}

/* These three set members that stand in the order top, bottom, left, right. */

bool parse_side(struct value_parser *parser)
{
    return read_sides(parser, parser->member, 1);
}

bool parse_two_sides(struct value_parser *parser)
{
    css_length given[2] = {0};
    size_t count = read_sides(parser, given, COUNT_OF(given));
    given[1] = given[count > 1];
    memcpy(parser->member, given, sizeof given);
    return count;
}

bool parse_four_sides(struct value_parser *parser)
{
    css_length given[4] = {0};
    size_t count = read_sides(parser, given, COUNT_OF(given));
    const uint8_t *side = sides_for(count);
    css_length sides[] = {given[side[0]], given[side[1]], given[side[2]], given[side[3]]};
    memcpy(parser->member, sides, sizeof sides);
    return count;
}
