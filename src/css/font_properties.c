/* The parsers of the properties of fonts. */
#include "css/value_parser.h"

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
