/* The parsers of the properties of fonts, colours, text and lists. */
#include "base/utf8.h"
#include "css/color.h"
#include "css/properties.h"
#include "css/value_parser.h"

static bool take_color(struct value_parser *parser, htmlruns_color *color)
{
    return (css_color(&parser->lexer, color) ||
            (parser->quirks && css_hashless_color(&parser->lexer, color))) &&
           accept(parser);
}

bool parse_text_color(struct value_parser *parser)
{
    htmlruns_color color = 0;
    bool is_color = take_color(parser, &color);
    parser->inherits = color == CURRENT_COLOR;
    parser->style.color = parser->inherits ? 0 : color;
    return is_color;
}

bool parse_background_color(struct value_parser *parser)
{
    return take_color(parser, &parser->style.background);
}

bool parse_background(struct value_parser *parser)
{
    for (htmlruns_color color; !css_at_end(&parser->lexer); css_advance(&parser->lexer))
        if (css_color(&parser->lexer, &color))
            parser->style.background = color;
    return true;
}

bool parse_weight(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_NORMAL] = MEANS(WEIGHT_NORMAL),
                                          [WORD_BOLD] = MEANS(WEIGHT_BOLD),
                                          [WORD_BOLDER] = MEANS(WEIGHT_BOLDER),
                                          [WORD_LIGHTER] = MEANS(WEIGHT_LIGHTER)};
    const struct css_token *token = &parser->lexer.token;
    if (token->kind == CSS_NUMBER && token->number >= 1 && token->number <= 1000)
        return accept_as(parser, &parser->style.weight,
                         MAX(1, MIN((unsigned)token->number / 100, WEIGHT_BLACK)));
    return accept_keyword(parser, &parser->style.weight, values);
}

bool parse_slant(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    if (word != WORD_NORMAL && word != WORD_ITALIC && word != WORD_OBLIQUE)
        return false;
    accept_as(parser, &parser->style.is_italic, word != WORD_NORMAL);
    if (word == WORD_OBLIQUE && parser->lexer.token.kind == CSS_DIMENSION &&
        css_degrees(&parser->lexer.token, &(double){0}))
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
bool parse_family(struct value_parser *parser)
{
    const struct css_token *token = &parser->lexer.token;
    if (token->kind != CSS_IDENT && token->kind != CSS_STRING)
        return false;
    slice first = token->text, all = slice_trim(slice_between(token->start, parser->lexer.end));
    if (token->kind == CSS_IDENT)
        first = slice_trim(slice_between(all.data, scan_for(all.data, slice_end(all), ',')));
    slice last = slice_from(all, all.length - MIN(all.length, sizeof "monospace" - 1));
    parser->style.family = SLICE_STARTS(first, "wingdings") ? FAMILY_WINGDINGS
                           : SLICE_IS(last, "monospace") || names_monospace(first)
                               ? FAMILY_MONOSPACE
                               : FAMILY_TEXT;
    return accept_rest(parser);
}

/* Only 0 becomes 0. */
static uint16_t font_size_of(unsigned kind, double number)
{
    return (uint16_t)(kind |
                      (unsigned)MIN(number + (number > 0 && number < 1), LARGEST_FONT_NUMBER));
}

bool parse_font_size(struct value_parser *parser)
{
#define PIXELS(count) (FONT_ABSOLUTE | (count)*FONT_UNITS_PER_PIXEL)
    static const uint16_t keywords[WORD_COUNT] = {[WORD_XX_SMALL] = PIXELS(9),
                                                  [WORD_X_SMALL] = PIXELS(10),
                                                  [WORD_SMALL] = PIXELS(13),
                                                  [WORD_MEDIUM] = PIXELS(16),
                                                  [WORD_LARGE] = PIXELS(18),
                                                  [WORD_X_LARGE] = PIXELS(24),
                                                  [WORD_XX_LARGE] = PIXELS(32),
                                                  [WORD_XXX_LARGE] = PIXELS(48),
                                                  [WORD_SMALLER] = FONT_OF_PARENT | 833,
                                                  [WORD_LARGER] = FONT_OF_PARENT | 1200};
#undef PIXELS
    const struct css_token *token = &parser->lexer.token;
    uint16_t *size = &parser->style.font_size;
    if (token->kind == CSS_IDENT)
        return (*size = keywords[token->word]) && accept(parser);
    double length;
    if (!read_length(parser, &length) || (length < 0 && token->kind != CSS_FUNCTION))
        return false;
    length = MAX(length, 0);
    double share = FONT_SHARE_WHOLE * length / PIXELS_PER_EM;
    if (token->kind == CSS_PERCENTAGE)
        *size = font_size_of(FONT_OF_PARENT, token->number * FONT_SHARE_WHOLE / 100);
    else if (token->word == WORD_EM || token->word == WORD_EX || token->word == WORD_CH)
        *size = font_size_of(FONT_OF_PARENT, share);
    else if (token->word == WORD_REM)
        *size = font_size_of(FONT_OF_ROOT, share);
    else
        *size = font_size_of(FONT_ABSOLUTE, length * FONT_UNITS_PER_PIXEL);
    return accept(parser);
}

bool parse_font(struct value_parser *parser)
{
    struct css_lexer *lexer = &parser->lexer;
    if (lexer->token.kind == CSS_IDENT &&
        slice_in(lexer->token.text, "caption icon menu message-box small-caption status-bar"))
        return accept_rest(parser);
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

bool parse_decoration(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_UNDERLINE] = MEANS(HTMLRUNS_UNDERLINE),
                                          [WORD_LINE_THROUGH] = MEANS(HTMLRUNS_STRIKE),
                                          [WORD_NONE] = MEANS(0),
                                          [WORD_AUTO] = MEANS(0),
                                          [WORD_OVERLINE] = MEANS(0),
                                          [WORD_BLINK] = MEANS(0),
                                          [WORD_SOLID] = MEANS(0),
                                          [WORD_DOUBLE] = MEANS(0),
                                          [WORD_DOTTED] = MEANS(0),
                                          [WORD_DASHED] = MEANS(0),
                                          [WORD_WAVY] = MEANS(0),
                                          [WORD_FROM_FONT] = MEANS(0)};
    htmlruns_color color;
    double thickness;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer);) {
        uint8_t line = 0;
        if (accept_keyword(parser, &line, values))
            parser->style.decoration |= line;
        else if (css_color(lexer, &color) || read_length(parser, &thickness))
            css_advance(lexer);
        else
            return false;
    }
    return true;
}

bool parse_white_space(struct value_parser *parser)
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
    enum css_word word = css_ident(&parser->lexer);
    parser->style.is_unwrapped = word == WORD_NOWRAP ? UNWRAPPED
                                 : word == WORD_PRE  ? UNWRAPPED_AS_PRE
                                                     : WRAPS;
    return accept_keyword(parser, &parser->style.white_space, values);
}

bool parse_text_wrap(struct value_parser *parser)
{
    return accept_as(parser, parser->member, css_ident(&parser->lexer) == WORD_NOWRAP);
}

bool parse_direction(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_LTR] = MEANS(false), [WORD_RTL] = MEANS(true)};
    return accept_keyword(parser, parser->member, values);
}

bool parse_text_transform(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_NONE] = MEANS(CASE_KEPT),
                                          [WORD_UPPERCASE] = MEANS(CASE_UPPER),
                                          [WORD_LOWERCASE] = MEANS(CASE_LOWER),
                                          [WORD_CAPITALIZE] = MEANS(CASE_CAPITALS)};
    return accept_keyword(parser, parser->member, values);
}

bool parse_vertical_align(struct value_parser *parser)
{
    enum css_word word = css_ident(&parser->lexer);
    return accept_as(parser, &parser->style.script,
                     word == WORD_SUPER ? HTMLRUNS_SUP
                     : word == WORD_SUB ? HTMLRUNS_SUB
                                        : 0);
}

bool parse_text_align(struct value_parser *parser)
{
    static const keyword_values values = {[WORD_LEFT] = MEANS(ALIGN_LEFT),
                                          [WORD_START] = MEANS(ALIGN_START),
                                          [WORD_JUSTIFY] = MEANS(ALIGN_START),
                                          [WORD_WEBKIT_LEFT] = MEANS(ALIGN_LEFT),
                                          [WORD_CENTER] = MEANS(ALIGN_CENTER),
                                          [WORD_RIGHT] = MEANS(ALIGN_RIGHT),
                                          [WORD_END] = MEANS(ALIGN_END),
                                          [WORD_WEBKIT_CENTER] = MEANS(ALIGN_CENTER | ALIGN_LEGACY),
                                          [WORD_WEBKIT_RIGHT] = MEANS(ALIGN_RIGHT | ALIGN_LEGACY)};
    return accept_keyword(parser, &parser->style.align, values);
}

uint32_t list_style_named(const struct css_token *name)
{
    enum { DIGITS = LIST_ORDERED | LIST_DIGITS };
    static const struct {
        char name[24];
        uint32_t style;
    } styles[] = {{"none", LIST_NONE},
                  {"disc", LIST_DISC},
                  {"decimal", LIST_DECIMAL},
                  {"circle", LIST_CIRCLE},
                  {"square", LIST_SQUARE},
                  {"decimal-leading-zero", LIST_LEADING_ZERO},
                  {"lower-alpha", LIST_LOWER_ALPHA},
                  {"lower-latin", LIST_LOWER_ALPHA},
                  {"upper-alpha", LIST_UPPER_ALPHA},
                  {"upper-latin", LIST_UPPER_ALPHA},
                  {"lower-roman", LIST_LOWER_ROMAN},
                  {"upper-roman", LIST_UPPER_ROMAN},
                  {"lower-greek", LIST_LOWER_GREEK},
                  {"disclosure-closed", LIST_SYMBOL | 0x25b8},
                  {"disclosure-open", LIST_SYMBOL | 0x25be},
                  {"arabic-indic", DIGITS | 0x660},
                  {"persian", DIGITS | 0x6f0},
                  {"devanagari", DIGITS | 0x966},
                  {"bengali", DIGITS | 0x9e6},
                  {"thai", DIGITS | 0xe50}};
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (slice_is(name->text, styles[i].name))
            return styles[i].style;
    return LIST_UNKNOWN;
}

/* A string is shown as its first character, or as a disc where that is an icon font's. */
static uint32_t list_style_of_string(slice text)
{
    text = slice_trim(text);
    if (!text.length)
        return LIST_NONE;
    uint32_t c = utf8_next_checked(&text.data, slice_end(text));
    return c == MALFORMED || is_unsafe(c) || is_private_use(c) || c == SOFT_HYPHEN
               ? LIST_DISC
               : LIST_SYMBOL | c;
}

/* An image is shown as a disc. "none" may be the image's, so a type wins over it. */
bool parse_list_style(struct value_parser *parser)
{
    bool has_type = false;
    for (struct css_lexer *lexer = &parser->lexer; !css_at_end(lexer); css_advance(lexer)) {
        enum css_word word = css_ident(lexer);
        if (word == WORD_INSIDE || word == WORD_OUTSIDE || has_type)
            continue;
        parser->style.list_style = lexer->token.kind == CSS_IDENT ? list_style_named(&lexer->token)
                                   : lexer->token.kind == CSS_STRING
                                       ? list_style_of_string(lexer->token.text)
                                       : LIST_DISC;
        has_type = word != WORD_NONE && lexer->token.kind != CSS_FUNCTION;
    }
    return true;
}

/* "l0 level2 lfo1" on a paragraph, or "Ignore" on the marker that Word has typed into it. */
bool parse_word_list(struct value_parser *parser)
{
    for (struct css_lexer *lexer = &parser->lexer; lexer->token.kind == CSS_IDENT;
         css_advance(lexer)) {
        int32_t level;
        if (lexer->token.word == WORD_IGNORE)
            parser->style.word_level = WORD_MARKER;
        else if (SLICE_STARTS(lexer->token.text, "level") &&
                 slice_to_integer(slice_from(lexer->token.text, 5), &level) && level > 0)
            parser->style.word_level = (uint8_t)MIN(level, DEEPEST_WORD_LEVEL);
    }
    return true;
}
