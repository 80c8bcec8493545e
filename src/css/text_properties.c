/* The parsers of the properties of colours, text and lists. */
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
