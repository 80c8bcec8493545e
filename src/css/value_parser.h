/* What the parsers of properties.def share. Each takes the tokens that it understands, and writes
 * the members that its property sets. A value is valid if no token is left. */
#ifndef CSS_VALUE_PARSER_H
#define CSS_VALUE_PARSER_H

#include "css/lexer.h"
#include "css/style.h"

struct value_parser {
    struct css_lexer lexer;
    struct style style;
    void *member;  /* the first that the property sets */
    bool inherits; /* the value turns out to mean `inherit` */
    bool quirks;
};

/* Takes the token. */
static inline bool accept(struct value_parser *parser)
{
    css_advance(&parser->lexer);
    return true;
}

static inline bool accept_as(struct value_parser *parser, uint8_t *member, unsigned value)
{
    *member = (uint8_t)value;
    return accept(parser);
}

static inline bool accept_rest(struct value_parser *parser)
{
    parser->lexer.token.kind = CSS_END;
    return true;
}

/* What each keyword stands for, where 0 is for one that does not belong. */
typedef uint8_t keyword_values[WORD_COUNT];
#define MEANS(value) ((value) + 1)

static inline bool accept_keyword(struct value_parser *parser, uint8_t *member,
                                  const keyword_values values)
{
    unsigned value = values[css_ident(&parser->lexer)];
    return value && accept_as(parser, member, value - 1);
}

/* In pixels. It does not take the token. */
static inline bool read_length(const struct value_parser *parser, double *length)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind == CSS_PERCENTAGE || (token->kind == CSS_NUMBER && parser->quirks))
        *length = token->number * (token->kind == CSS_PERCENTAGE ? PIXELS_PER_PERCENT : 1);
    else if (token->kind == CSS_FUNCTION)
        *length = PIXELS_PER_EM;
    else
        return css_pixels(token, length);
    return true;
}

typedef bool property_parser(struct value_parser *parser);

/* text_properties.c */
PRIVATE property_parser parse_text_color, parse_background_color, parse_background, parse_font_size,
    parse_weight, parse_slant, parse_family, parse_font, parse_white_space, parse_text_align,
    parse_decoration, parse_vertical_align, parse_list_style, parse_word_list;

/* box_properties.c */
PRIVATE property_parser parse_side, parse_two_sides, parse_four_sides, parse_extent, parse_overflow,
    parse_opacity, parse_visibility, parse_display, parse_float, parse_position, parse_border,
    parse_animation;

#endif
