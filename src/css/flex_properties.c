/* The parsers of the properties of flex and grid boxes, as far as they say what shares a row. */
#include "css/value_parser.h"

bool parse_flex_flow(struct value_parser *parser)
{
    static const keyword_values directions = {[WORD_ROW] = MEANS(FLEX_ROW),
                                              [WORD_ROW_REVERSE] = MEANS(FLEX_ROW_REVERSE),
                                              [WORD_COLUMN] = MEANS(FLEX_COLUMN),
                                              [WORD_COLUMN_REVERSE] = MEANS(FLEX_COLUMN)},
                                wraps = {[WORD_NOWRAP] = MEANS(false),
                                         [WORD_WRAP] = MEANS(true),
                                         [WORD_WRAP_REVERSE] = MEANS(true)};
    while (accept_keyword(parser, &parser->style.flex_direction, directions) ||
           accept_keyword(parser, &parser->style.flex_wraps, wraps))
        continue;
    return true;
}

bool parse_justify(struct value_parser *parser)
{
    static const uint8_t values[WORD_COUNT] = {[WORD_END] = JUSTIFY_END,
                                               [WORD_FLEX_END] = JUSTIFY_END,
                                               [WORD_RIGHT] = JUSTIFY_END,
                                               [WORD_CENTER] = JUSTIFY_CENTER,
                                               [WORD_SPACE_BETWEEN] = JUSTIFY_SPREAD,
                                               [WORD_SPACE_AROUND] = JUSTIFY_SPREAD,
                                               [WORD_SPACE_EVENLY] = JUSTIFY_SPREAD};
    while (!css_at_end(&parser->lexer))
        accept_as(parser, parser->member, values[css_ident(&parser->lexer)]);
    return true;
}

static unsigned count_in_byte(double number)
{
    return (unsigned)MAX(0, MIN(number + (number > 0 && number < 1), GRID_FILLS - 1));
}

bool parse_flex_grow(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    return token->kind == CSS_NUMBER &&
           accept_as(parser, &parser->style.flex_grow, count_in_byte(token->number));
}

/* How it grows, how it shrinks, and its basis. */
bool parse_flex(struct value_parser *parser)
{
    if (css_ident(&parser->lexer) == WORD_NONE)
        return accept(parser);
    parser->style.flex_grow = 1;
    if (parse_flex_grow(parser) && parser->lexer.token.kind == CSS_NUMBER)
        css_advance(&parser->lexer);
    parser->member = &parser->style.flex_basis;
    return css_at_end(&parser->lexer) || parse_extent(parser);
}

/* The last value is the one between columns. */
bool parse_gap(struct value_parser *parser)
{
    if (css_ident(&parser->lexer) == WORD_NORMAL)
        return accept(parser);
    return parse_side(parser) && (css_at_end(&parser->lexer) || parse_side(parser));
}

static bool is_track(const struct css_lexer *lexer)
{
    return lexer->token.kind != CSS_BRACKETS && css_ident(lexer) != WORD_NONE;
}

bool parse_grid_columns(struct value_parser *parser)
{
    double count = 0;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer); css_advance(lexer)) {
        if (lexer->token.kind != CSS_FUNCTION || lexer->token.word != WORD_REPEAT) {
            count += is_track(lexer);
            continue;
        }
        struct css_lexer inner;
        css_start(&inner, lexer->token.inside, lexer->strings);
        if (inner.token.kind != CSS_NUMBER)
            return accept_as(parser, parser->member, GRID_FILLS) && accept_rest(parser);
        double times = inner.token.number;
        css_advance(&inner);
        for (css_take(&inner, ','); !css_at_end(&inner); css_advance(&inner))
            count += times * is_track(&inner);
    }
    parser->style.grid_columns = (uint8_t)count_in_byte(count);
    return true;
}

bool parse_grid_flow(struct value_parser *parser)
{
    return accept_as(parser, parser->member, css_ident(&parser->lexer) == WORD_COLUMN) &&
           accept_rest(parser);
}

/* One grid line, up to a slash. `first` is the number of the one at which the item starts. A named
 * line is taken to span the grid. */
static void take_grid_line(struct value_parser *parser, double *first)
{
    bool is_span = false;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer) && !css_take(lexer, '/');
         css_advance(lexer)) {
        double number = lexer->token.kind == CSS_NUMBER ? lexer->token.number : 0;
        if (css_ident(lexer) == WORD_SPAN)
            is_span = true;
        else if (number < 0 || (lexer->token.kind == CSS_IDENT && lexer->token.word != WORD_AUTO))
            parser->style.grid_span = GRID_FILLS;
        else if (number > 0 && (is_span || (*first > 0 && number > *first)))
            parser->style.grid_span = (uint8_t)count_in_byte(is_span ? number : number - *first);
        else if (number > 0)
            *first = number;
    }
}

/* "span 2", "2 / 4" or "1 / -1". */
bool parse_grid_span(struct value_parser *parser)
{
    double first = 0;
    take_grid_line(parser, &first);
    take_grid_line(parser, &first);
    return true;
}

/* A name, or the lines of rows and of columns in turn. */
bool parse_grid_area(struct value_parser *parser)
{
    double first_row = 0, first_column = 0;
    for (int edge = 0; edge < 2; edge++) {
        uint8_t span = parser->style.grid_span;
        take_grid_line(parser, &first_row);
        if (edge || !css_at_end(&parser->lexer) || first_row > 0)
            parser->style.grid_span = span;
        take_grid_line(parser, &first_column);
    }
    return true;
}
