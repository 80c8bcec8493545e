/* One parser for each kind of property in property_names.def. Each takes the tokens that it
 * understands; a value is valid if none is left. */
#include "css/properties.h"

#include "css/color.h"

struct value_parser {
    struct css_lexer lexer;
    struct patch *patch;
    bool quirks;
};

enum { SMALLEST_GAP_PIXELS = 6, UNKNOWN_LENGTH_PIXELS = 16 };

/* Sets a field and takes the token. */
static bool accept(struct value_parser *parser, enum style_field field, unsigned value)
{
    style_set(&parser->patch->value, field, value);
    css_advance(&parser->lexer);
    return true;
}

/* What a keyword stands for in a table for accept_keyword(), where 0 is for none. */
#define MEANS(value) ((value) + 1)

typedef uint8_t keyword_values[WORD_COUNT];

static bool accept_keyword(struct value_parser *parser, enum style_field field,
                           const keyword_values values)
{
    unsigned value = values[css_ident(&parser->lexer)];
    return value && accept(parser, field, value - 1);
}

static bool take_rest(struct value_parser *parser)
{
    parser->lexer.token.kind = CSS_END;
    return true;
}

static bool read_length(const struct value_parser *parser, double *pixels)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind == CSS_PERCENTAGE || (token->kind == CSS_NUMBER && parser->quirks))
        *pixels = token->number * (token->kind == CSS_PERCENTAGE ? 8 : 1);
    else if (token->kind == CSS_FUNCTION)
        *pixels = UNKNOWN_LENGTH_PIXELS;
    else
        return css_pixels(token, pixels);
    return true;
}

static bool parse_nothing(struct value_parser *parser)
{
    (void)parser;
    return false;
}

static bool take_color(struct value_parser *parser, htmlruns_color *color)
{
    bool is_color = css_color(&parser->lexer, color) ||
                    (parser->quirks && css_hashless_color(&parser->lexer, color));
    css_advance(&parser->lexer);
    return is_color;
}

static bool parse_text_color(struct value_parser *parser)
{
    htmlruns_color color;
    if (!take_color(parser, &color))
        return false;
    if (color == CURRENT_COLOR)
        parser->patch->inherit.colors = TEXT_COLOR;
    else
        parser->patch->value.colors = color;
    return true;
}

static bool parse_background_color(struct value_parser *parser)
{
    htmlruns_color color;
    bool is_color = take_color(parser, &color);
    parser->patch->value.colors = (uint64_t)color << 32;
    return is_color;
}

static bool parse_background(struct value_parser *parser)
{
    for (htmlruns_color color; !css_at_end(&parser->lexer); css_advance(&parser->lexer))
        if (css_color(&parser->lexer, &color))
            parser->patch->value.colors = (uint64_t)color << 32;
    return true;
}

static bool parse_weight(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind == CSS_NUMBER && token->number >= 1 && token->number <= 1000)
        return accept(parser, WEIGHT, MAX(1, MIN((unsigned)token->number / 100, WEIGHT_BLACK)));
    static const keyword_values values = {[WORD_NORMAL] = MEANS(WEIGHT_NORMAL),
                                          [WORD_BOLD] = MEANS(WEIGHT_BOLD),
                                          [WORD_BOLDER] = MEANS(WEIGHT_BOLDER),
                                          [WORD_LIGHTER] = MEANS(WEIGHT_LIGHTER)};
    return accept_keyword(parser, WEIGHT, values);
}

static bool parse_slant(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    if (word != WORD_NORMAL && word != WORD_ITALIC && word != WORD_OBLIQUE)
        return false;
    accept(parser, ITALIC, word != WORD_NORMAL);
    if (word == WORD_OBLIQUE && parser->lexer.token.kind == CSS_DIMENSION &&
        SLICE_IS(parser->lexer.token.text, "deg"))
        css_advance(&parser->lexer);
    return true;
}

static bool names_monospace(slice name)
{
    const char *end = slice_end(name);
    return (name.length > 4 && SLICE_IS(slice_between(end - 4, end), "mono")) ||
           SLICE_STARTS(name, "courier") || SLICE_IS(name, "consolas") || SLICE_IS(name, "menlo") ||
           SLICE_IS(name, "monaco") || SLICE_IS(name, "lucida console");
}

/* The first family decides, or a last one of `monospace`. What lies between is not read. */
static bool parse_family(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind != CSS_IDENT && token->kind != CSS_STRING)
        return false;
    slice first = token->text, all = slice_trim(slice_between(token->start, parser->lexer.end));
    if (token->kind == CSS_IDENT)
        first = slice_trim(slice_between(all.data, scan_for(all.data, slice_end(all), ',')));
    slice generic = SLICE("monospace"),
          last = slice_from(all, all.length - MIN(all.length, generic.length));
    unsigned family = FAMILY_TEXT;
    if (SLICE_STARTS(first, "wingdings"))
        family = FAMILY_WINGDINGS;

    else if (slice_alike(last, generic) || names_monospace(first))
        family = FAMILY_MONOSPACE;
    style_set(&parser->patch->value, FAMILY, family);
    return take_rest(parser);
}

static bool parse_font_size(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    enum css_word word = token->word;
    double pixels = 1;
    if (token->kind == CSS_IDENT ? word < WORD_XX_SMALL || word > WORD_LARGER
                                 : !read_length(parser, &pixels) || pixels < 0)
        return false;
    bool is_relative = token->kind == CSS_PERCENTAGE || word == WORD_EM || word == WORD_EX ||
                       word == WORD_CH || word == WORD_SMALLER || word == WORD_LARGER;
    if (is_relative && pixels > 0)
        parser->patch->inherit.fields |= MASK(ZERO_SIZE);
    return accept(parser, ZERO_SIZE, pixels == 0);
}

static bool parse_font(struct value_parser *parser)
{
    struct css_lexer *lexer = &parser->lexer;
    if (lexer->token.kind == CSS_IDENT &&
        slice_in(lexer->token.text, "caption icon menu message-box small-caption status-bar"))
        return take_rest(parser);
    parser->quirks = false;
    for (enum css_word word = css_ident(lexer);; word = css_ident(lexer)) {
        if (word == WORD_NORMAL || word == WORD_SMALL_CAPS || word == WORD_CONDENSED ||
            word == WORD_EXPANDED)
            css_advance(lexer);
        else if (!parse_weight(parser) && !parse_slant(parser))
            break;
    }
    if (!parse_font_size(parser))
        return false;
    if (css_take(lexer, '/'))
        css_advance(lexer);
    return css_ident(lexer) != WORD_INHERIT && parse_family(parser);
}

static bool parse_decoration(struct value_parser *parser)
{
    htmlruns_color color;
    double pixels;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer); css_advance(lexer)) {
        enum css_word word = css_ident(lexer);
        if (word == WORD_UNDERLINE || word == WORD_LINE_THROUGH)
            parser->patch->value.fields |=
                BITS(DECORATION, word == WORD_UNDERLINE ? DECORATION_UNDERLINE : DECORATION_STRIKE);
        else if ((word < WORD_UNDERLINE || word > WORD_FROM_FONT) && word != WORD_NONE &&
                 word != WORD_AUTO && !css_color(lexer, &color) && !read_length(parser, &pixels))
            return false;
    }
    return true;
}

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
                                          [WORD_INLINE_GRID] = MEANS(DISPLAY_INLINE_FLEX),
                                          [WORD_WEBKIT_INLINE_FLEX] = MEANS(DISPLAY_INLINE_FLEX),
                                          [WORD_INLINE_TABLE] = MEANS(DISPLAY_INLINE_TABLE),
                                          [WORD_BLOCK] = MEANS(DISPLAY_BLOCK),
                                          [WORD_FLOW] = MEANS(DISPLAY_BLOCK),
                                          [WORD_FLOW_ROOT] = MEANS(DISPLAY_BLOCK),
                                          [WORD_WEBKIT_BOX] = MEANS(DISPLAY_BLOCK),
                                          [WORD_TABLE_COLUMN] = MEANS(DISPLAY_BLOCK),
                                          [WORD_TABLE_COLUMN_GROUP] = MEANS(DISPLAY_BLOCK),
                                          [WORD_FLEX] = MEANS(DISPLAY_FLEX),
                                          [WORD_GRID] = MEANS(DISPLAY_FLEX),
                                          [WORD_WEBKIT_FLEX] = MEANS(DISPLAY_FLEX),
                                          [WORD_LIST_ITEM] = MEANS(DISPLAY_LIST_ITEM),
                                          [WORD_TABLE] = MEANS(DISPLAY_TABLE),
                                          [WORD_TABLE_ROW_GROUP] = MEANS(DISPLAY_ROW_GROUP),
                                          [WORD_TABLE_HEADER_GROUP] = MEANS(DISPLAY_ROW_GROUP),
                                          [WORD_TABLE_FOOTER_GROUP] = MEANS(DISPLAY_ROW_GROUP),
                                          [WORD_TABLE_ROW] = MEANS(DISPLAY_ROW),
                                          [WORD_TABLE_CELL] = MEANS(DISPLAY_CELL),
                                          [WORD_TABLE_CAPTION] = MEANS(DISPLAY_CAPTION)};
    return accept_keyword(parser, DISPLAY, values);
}

/* One keyword, or two such as "inline flex". */
static bool parse_display(struct value_parser *parser)
{
    enum css_word outer = css_ident(&parser->lexer);
    if (!take_display_keyword(parser))
        return false;
    enum css_word inner = css_ident(&parser->lexer);
    if (inner == WORD_FLOW)
        css_advance(&parser->lexer);
    else if ((outer == WORD_INLINE || outer == WORD_BLOCK) && take_display_keyword(parser) &&
             outer == WORD_INLINE)
        style_set(&parser->patch->value, DISPLAY,
                  inner == WORD_FLEX || inner == WORD_GRID ? DISPLAY_INLINE_FLEX
                                                           : DISPLAY_INLINE_BLOCK);
    return true;
}

static bool parse_float(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    bool floats = word == WORD_LEFT || word == WORD_RIGHT || word == WORD_INLINE_START ||
                  word == WORD_INLINE_END;
    return (floats || word == WORD_NONE) && accept(parser, FLOATS, floats);
}

static bool parse_position(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    return word >= WORD_STATIC && word <= WORD_STICKY &&
           accept(parser, POSITIONED, word == WORD_ABSOLUTE || word == WORD_FIXED);
}

static bool parse_visibility(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    return word >= WORD_HIDDEN && word <= WORD_COLLAPSE &&
           accept(parser, INVISIBLE, word != WORD_VISIBLE);
}

static bool parse_opacity(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind == CSS_FUNCTION)
        return take_rest(parser);
    return (token->kind == CSS_NUMBER || token->kind == CSS_PERCENTAGE) &&
           accept(parser, ZERO_OPACITY, token->number <= 0);
}

static bool parse_max_height(struct value_parser *parser)
{
    double pixels = 1;
    enum css_kind kind = parser->lexer.token.kind;
    return (kind == CSS_IDENT || read_length(parser, &pixels)) &&
           accept(parser, ZERO_MAX_HEIGHT, pixels == 0 && kind != CSS_PERCENTAGE);
}

/* The last value is the vertical one. */
static bool parse_overflow(struct value_parser *parser)
{
    for (enum css_word word; (word = css_ident(&parser->lexer)) == WORD_AUTO ||
                             (word >= WORD_HIDDEN && word <= WORD_OVERLAY);)
        accept(parser, CLIPS, word == WORD_HIDDEN);
    return true;
}

static bool parse_white_space(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_NORMAL] = MEANS(SPACE_COLLAPSE),
                                          [WORD_NOWRAP] = MEANS(SPACE_COLLAPSE),
                                          [WORD_COLLAPSE] = MEANS(SPACE_COLLAPSE),
                                          [WORD_PRE] = MEANS(SPACE_KEEP),
                                          [WORD_PRE_WRAP] = MEANS(SPACE_KEEP),
                                          [WORD_BREAK_SPACES] = MEANS(SPACE_KEEP),
                                          [WORD_PRESERVE] = MEANS(SPACE_KEEP),
                                          [WORD_PRE_LINE] = MEANS(SPACE_KEEP_BREAKS),
                                          [WORD_PRESERVE_BREAKS] = MEANS(SPACE_KEEP_BREAKS)};
    return accept_keyword(parser, WHITE_SPACE, values);
}

static bool parse_vertical_align(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    return accept(parser, SCRIPT,
                  word == WORD_SUPER ? SCRIPT_SUPER
                  : word == WORD_SUB ? SCRIPT_SUB
                                     : SCRIPT_NONE);
}

static bool parse_text_align(struct value_parser *parser)
{
    static const keyword_values values = {
        [WORD_LEFT] = MEANS(HTMLRUNS_ALIGN_LEFT),
        [WORD_START] = MEANS(HTMLRUNS_ALIGN_LEFT),
        [WORD_JUSTIFY] = MEANS(HTMLRUNS_ALIGN_LEFT),
        [WORD_WEBKIT_LEFT] = MEANS(HTMLRUNS_ALIGN_LEFT),
        [WORD_CENTER] = MEANS(HTMLRUNS_ALIGN_CENTER),
        [WORD_RIGHT] = MEANS(HTMLRUNS_ALIGN_RIGHT),
        [WORD_END] = MEANS(HTMLRUNS_ALIGN_RIGHT),
        [WORD_WEBKIT_CENTER] = MEANS(HTMLRUNS_ALIGN_CENTER | ALIGN_LEGACY),
        [WORD_WEBKIT_RIGHT] = MEANS(HTMLRUNS_ALIGN_RIGHT | ALIGN_LEGACY)};
    return accept_keyword(parser, ALIGN, values);
}

enum list_style list_style_named(enum css_word word)
{
    switch (word) {
    case WORD_NONE: return LIST_NONE;
    case WORD_DISC: return LIST_DISC;
    case WORD_CIRCLE: return LIST_CIRCLE;
    case WORD_SQUARE: return LIST_SQUARE;
    case WORD_DECIMAL_LEADING_ZERO: return LIST_LEADING_ZERO;
    case WORD_LOWER_ALPHA:
    case WORD_LOWER_LATIN: return LIST_LOWER_ALPHA;
    case WORD_UPPER_ALPHA:
    case WORD_UPPER_LATIN: return LIST_UPPER_ALPHA;
    case WORD_LOWER_ROMAN: return LIST_LOWER_ROMAN;
    case WORD_UPPER_ROMAN: return LIST_UPPER_ROMAN;
    case WORD_LOWER_GREEK: return LIST_LOWER_GREEK;
    default: return LIST_DECIMAL;
    }
}

/* An image or a string is shown as a disc. "none" may be the image's, so a type wins over it. */
static bool parse_list_style(struct value_parser *parser)
{
    bool has_type = false;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer); css_advance(lexer)) {
        enum css_word word = css_ident(lexer);
        if (word == WORD_INSIDE || word == WORD_OUTSIDE || has_type)
            continue;
        style_set(&parser->patch->value, LIST_STYLE,
                  lexer->token.kind == CSS_IDENT ? list_style_named(word) : LIST_DISC);
        has_type = word != WORD_NONE && lexer->token.kind != CSS_FUNCTION;
    }
    return true;
}

/* Reads one to four lengths, and repeats them into top, right, bottom and left. */
static bool read_sides(struct value_parser *parser, double sides[4])
{
    size_t count = 0;
    for (; count < 4 && !css_at_end(&parser->lexer); css_advance(&parser->lexer), count++) {
        sides[count] = 0;
        if (css_ident(&parser->lexer) != WORD_AUTO && !read_length(parser, &sides[count]))
            return false;
    }
    if (!count)
        return false;
    sides[1] = sides[count > 1];
    sides[2] = sides[count > 2 ? 2 : 0];
    sides[3] = sides[count > 3 ? 3 : 1];
    return true;
}

static unsigned side_units(double pixels, int64_t most)
{
    int64_t units = (int64_t)pixels / SIDE_UNIT;
    return (unsigned)MIN(MAX(units, 0), most);
}

/* Fills in margins and paddings alike; the property's mask picks those that it means. */
static void set_sides(struct value_parser *parser, const double sides[4])
{
    uint64_t margins = BITS(MARGIN_TOP, sides[0] >= SMALLEST_GAP_PIXELS) |
                       BITS(MARGIN_RIGHT, side_units(sides[1], WIDEST_RIGHT_SIDE)) |
                       BITS(MARGIN_BOTTOM, sides[2] >= SMALLEST_GAP_PIXELS) |
                       BITS(MARGIN_LEFT, side_units(sides[3], WIDEST_LEFT_SIDE));
    parser->patch->value.fields = margins | margins << ((PADDING_TOP >> 8) - (MARGIN_TOP >> 8));
}

static bool parse_sides(struct value_parser *parser)
{
    double sides[4];
    if (!read_sides(parser, sides))
        return false;
    set_sides(parser, sides);
    return true;
}

static bool parse_block_sides(struct value_parser *parser)
{
    double sides[4];
    if (!read_sides(parser, sides))
        return false;
    set_sides(parser, (double[]){sides[0], 0, sides[1], 0});
    return true;
}

static bool parse_border(struct value_parser *parser)
{
    bool has_width = true;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer); css_advance(lexer)) {
        enum css_word word = css_ident(lexer);
        if (word >= WORD_SOLID && word <= WORD_OUTSET) {
            style_set(&parser->patch->value, BORDERED, has_width);
            break;
        }
        if (lexer->token.kind == CSS_NUMBER || lexer->token.kind == CSS_DIMENSION)
            has_width = lexer->token.number > 0;
    }
    return take_rest(parser);
}

/* "l0 level2 lfo1" on a paragraph, or "Ignore" on the marker that Word has typed into it. */
static bool parse_word_list(struct value_parser *parser)
{
    for (struct css_lexer *lexer = &parser->lexer; lexer->token.kind == CSS_IDENT;
         css_advance(lexer)) {
        int32_t level;
        if (lexer->token.word == WORD_IGNORE)
            style_set(&parser->patch->value, WORD_LEVEL, WORD_MARKER);
        else if (SLICE_STARTS(lexer->token.text, "level") &&
                 slice_to_integer(slice_from(lexer->token.text, 5), &level) && level > 0)
            style_set(&parser->patch->value, WORD_LEVEL, (unsigned)MIN(level, DEEPEST_WORD_LEVEL));
    }
    return true;
}

static const struct {
    bool (*parse)(struct value_parser *parser);
    uint64_t fields;
} properties[] = {
#define X(identifier, name, parser, fields) [PROPERTY_##identifier] = {parser, fields},
#include "css/property_names.def"
#undef X
};

struct style property_mask(enum property property)
{
    static const uint64_t colors[COUNT_OF(properties)] = {[PROPERTY_ALL] = ~0ULL,
                                                          [PROPERTY_COLOR] = TEXT_COLOR,
                                                          [PROPERTY_BACKGROUND] = BACKGROUND_COLOR,
                                                          [PROPERTY_BACKGROUND_COLOR] =
                                                              BACKGROUND_COLOR};
    return (struct style){properties[property].fields, colors[property]};
}

ALWAYS_INLINE bool parse_property(enum property property, slice value, struct value_context context,
                                  struct patch *patch)
{
    const struct patch unset = {.mask = property_mask(property),
                                .inherit = {INHERITED, TEXT_COLOR}};
    struct value_parser parser;
    parser.patch = patch;
    parser.quirks = context.quirks;
    css_start(&parser.lexer, value, context.strings);
    *patch = (struct patch){.mask = unset.mask};
    enum css_word word = css_ident(&parser.lexer);
    bool is_valid = !css_at_end(&parser.lexer);
    if (word < WORD_INHERIT || word > WORD_REVERT_LAYER) {
        is_valid = is_valid && properties[property].parse(&parser);
    } else {
        css_advance(&parser.lexer);
        if (word == WORD_INHERIT)
            patch->inherit = patch->mask;
        else if (word == WORD_UNSET)
            *patch = unset;
        else if (word != WORD_INITIAL)
            patch->inherit = patch->value = patch->mask;
    }
    if (is_valid && css_at_end(&parser.lexer))
        return true;
    *patch = unset;
    return false;
}
