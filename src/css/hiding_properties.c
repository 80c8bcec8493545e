/* The parsers of the properties that are read only to learn whether they hide their element. */
#include "css/value_parser.h"

/* No screen reaches this far. */
enum { FAR_AWAY_PIXELS = -999 };

bool parse_visibility(struct value_parser *parser)
{
    static const keyword_values values = {
        [WORD_VISIBLE] = MEANS(false), [WORD_HIDDEN] = MEANS(true), [WORD_COLLAPSE] = MEANS(true)};
    return accept_keyword(parser, &parser->style.is_invisible, values);
}

bool parse_opacity(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    double opacity;
    if (token->kind == CSS_FUNCTION)
        return accept_as(parser, &parser->style.is_transparent,
                         css_number_of(&parser->lexer, &opacity) && opacity <= 0);
    return (token->kind == CSS_NUMBER || token->kind == CSS_PERCENTAGE) &&
           accept_as(parser, &parser->style.is_transparent, token->number <= 0);
}

bool parse_content_visibility(struct value_parser *parser)
{
    return accept_as(parser, parser->member, css_ident(&parser->lexer) == WORD_HIDDEN);
}

bool parse_overflow(struct value_parser *parser)
{
    static const keyword_values values = {
        [WORD_HIDDEN] = MEANS(true),   [WORD_CLIP] = MEANS(true),    [WORD_AUTO] = MEANS(false),
        [WORD_VISIBLE] = MEANS(false), [WORD_SCROLL] = MEANS(false), [WORD_OVERLAY] = MEANS(false)};
    return accept_keyword(parser, parser->member, values);
}

bool parse_overflows(struct value_parser *parser)
{
    if (!parse_overflow(parser))
        return false;
    parser->style.clips_height = parser->style.clips_width;
    parser->member = &parser->style.clips_height;
    return css_at_end(&parser->lexer) || parse_overflow(parser);
}

/* A share of the parent's size is taken to stay in sight. */
bool parse_offset(struct value_parser *parser)
{
    double length;
    return accept_as(parser, parser->member,
                     parser->lexer.token.kind != CSS_PERCENTAGE && read_length(parser, &length) &&
                         length <= FAR_AWAY_PIXELS);
}

bool parse_inset(struct value_parser *parser)
{
    uint8_t given[4] = {0};
    size_t count = 0;
    for (; count < COUNT_OF(given) && !css_at_end(&parser->lexer); count++) {
        parser->member = &given[count];
        parse_offset(parser);
    }
    parser->style.is_far_above = given[sides_for(count)[0]];
    parser->style.is_far_left = given[sides_for(count)[2]];
    return true;
}

/* rect() with no edge over a pixel. */
bool parse_clip(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind != CSS_FUNCTION)
        return accept(parser);
    struct css_lexer inner;
    size_t edges = 0;
    css_start(&inner, token->inside, parser->lexer.strings);
    for (double length; css_length_of(&inner, &length) && length <= 1; edges++) {
        css_advance(&inner);
        css_take(&inner, ',');
    }
    return accept_as(parser, parser->member, edges == 4);
}

/* An inset() of half or more. */
bool parse_clip_path(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind == CSS_FUNCTION && token->word == WORD_INSET) {
        struct css_lexer inner;
        css_start(&inner, token->inside, parser->lexer.strings);
        bool is_half = inner.token.kind == CSS_PERCENTAGE && inner.token.number >= 50;
        css_advance(&inner);
        parser->style.has_empty_clip_path = is_half && css_at_end(&inner);
    }
    return accept_rest(parser);
}
