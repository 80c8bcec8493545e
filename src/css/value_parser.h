/* What the parsers of properties.def share. Each takes the tokens that it understands, and writes
 * the members that its property sets. A value is valid if no token is left. */
#ifndef CSS_VALUE_PARSER_H
#define CSS_VALUE_PARSER_H

#include "css/math.h"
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
    else
        return css_length_of(&parser->lexer, length);
    return true;
}

/* Which of `count` values is for the top, the bottom, the left and the right. */
static inline const uint8_t *sides_for(size_t count)
{
    static const uint8_t sides[][4] = {{0}, {0}, {0, 0, 1, 1}, {0, 2, 1, 1}, {0, 2, 3, 1}};
    return sides[count];
}

typedef bool property_parser(struct value_parser *parser);

/* text_properties.c */
PRIVATE property_parser parse_text_color, parse_background_color, parse_background,
    parse_white_space, parse_text_align, parse_decoration, parse_vertical_align, parse_list_style,
    parse_word_list, parse_text_wrap, parse_direction, parse_text_transform;

/* font_properties.c */
PRIVATE property_parser parse_font_size, parse_weight, parse_slant, parse_family, parse_font;

/* box_properties.c */
PRIVATE property_parser parse_display, parse_float, parse_position, parse_is_not_none, parse_side,
    parse_two_sides, parse_four_sides, parse_extent;

/* border_properties.c */
PRIVATE property_parser parse_border_width, parse_border_style, parse_border, parse_border_widths,
    parse_border_styles, parse_borders;

/* hiding_properties.c */
PRIVATE property_parser parse_visibility, parse_opacity, parse_content_visibility, parse_overflow,
    parse_overflows, parse_offset, parse_inset, parse_clip, parse_clip_path;

/* flex_properties.c */
PRIVATE property_parser parse_flex_flow, parse_justify, parse_flex_grow, parse_flex, parse_gap,
    parse_grid_columns, parse_grid_flow, parse_grid_span, parse_grid_area;

#endif
