/* Media queries and feature queries. */
#include "css/conditions.h"

/* Bounds the recursion. */
enum { DEEPEST_CONDITION = 8 };

typedef bool (*feature_test)(struct css_lexer *lexer);

static bool numeric_feature(slice name, double *value)
{
    static const struct {
        char name[20];
        double value;
    } features[] = {{"width", 800},
                    {"height", 600},
                    {"device-width", 800},
                    {"device-height", 600},
                    {"aspect-ratio", 800.0 / 600},
                    {"device-aspect-ratio", 800.0 / 600},
                    {"resolution", 1},
                    {"device-pixel-ratio", 1},
                    {"color", 8},
                    {"monochrome", 0}};
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        *value = features[i].value;
        if (slice_is(name, features[i].name))
            return true;
    }
    return false;
}

/* A feature's name, a length, a resolution, a number or a ratio. */
static bool take_quantity(struct css_lexer *lexer, double *value)
{
    const struct css_token *token = &lexer->token;
    bool is_known = true;
    if (token->kind == CSS_IDENT)
        is_known = numeric_feature(token->text, value);
    else if (token->kind == CSS_NUMBER ||
             (token->kind == CSS_DIMENSION && slice_in(token->text, "dppx x dpi")))
        *value =
            token->number / (token->kind == CSS_DIMENSION && SLICE_IS(token->text, "dpi") ? 96 : 1);
    else
        is_known = css_pixels(token, value);
    css_advance(lexer);
    if (is_known && css_take(lexer, '/') && token->kind == CSS_NUMBER && token->number > 0) {
        *value /= token->number;
        css_advance(lexer);
    }
    return is_known;
}

/* "400px < width <= 900px", or a name alone. */
static bool range_matches(struct css_lexer *lexer)
{
    double left, right;
    if (!take_quantity(lexer, &left))
        return false;
    if (css_at_end(lexer))
        return left != 0;
    while (!css_at_end(lexer)) {
        bool less = css_take(lexer, '<'), greater = !less && css_take(lexer, '>'),
             equal = css_take(lexer, '=');
        if (!take_quantity(lexer, &right) || !(left < right   ? less
                                               : left > right ? greater
                                                              : equal))
            return false;
        left = right;
    }
    return true;
}

static bool media_feature_matches(struct css_lexer *lexer)
{
    static const char keyword_features[][2][24] = {{"prefers-color-scheme", "light"},
                                                   {"orientation", "landscape"},
                                                   {"hover", "hover"},
                                                   {"any-hover", "hover"},
                                                   {"pointer", "fine"},
                                                   {"any-pointer", "fine"},
                                                   {"scripting", "none"},
                                                   {"prefers-reduced-motion", "no-preference"},
                                                   {"prefers-contrast", "no-preference"},
                                                   {"forced-colors", "none"},
                                                   {"display-mode", "browser"}};
    for (size_t i = 0; i < COUNT_OF(keyword_features); i++) {
        const char *value = keyword_features[i][1];
        if (css_take_name(lexer, keyword_features[i][0]))
            return css_take(lexer, ':') ? css_take_name(lexer, value)
                                        : strncmp(value, "no", 2) != 0;
    }
    if (lexer->token.kind != CSS_IDENT || *css_skip_space(lexer->position, lexer->end) != ':')
        return range_matches(lexer);
    slice name = lexer->token.text;
    slice_take(&name, SLICE("-webkit-"));
    bool is_least = slice_take(&name, SLICE("min-")), is_most = slice_take(&name, SLICE("max-"));
    double actual, asked;
    css_advance(lexer);
    return css_take(lexer, ':') && numeric_feature(name, &actual) && take_quantity(lexer, &asked) &&
           (actual > asked   ? is_least
            : actual < asked ? is_most
                             : true);
}

/* A current browser supports nearly all that sheets ask about, except its rivals' extensions. */
static bool declaration_is_supported(struct css_lexer *lexer)
{
    slice text = slice_between(lexer->token.start, lexer->end);
    return !slice_find(text, SLICE("-moz-")) && !slice_find(text, SLICE("-ms-")) &&
           !slice_find(text, SLICE("-apple-")) && !SLICE_STARTS(text, "-webkit-touch-callout") &&
           !SLICE_STARTS(text, "-webkit-overflow-scrolling");
}

static bool condition_matches(struct css_lexer *lexer, feature_test test, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CONDITION */
static bool term_matches(struct css_lexer *lexer, feature_test test, int depth)
{
    bool is_negated = css_take_name(lexer, "not"), matches = false;
    if (lexer->token.kind == CSS_PARENTHESES && depth < DEEPEST_CONDITION) {
        struct css_lexer inner;
        css_start(&inner, lexer->token.inside, lexer->strings);
        bool is_condition = inner.token.kind == CSS_PARENTHESES || css_ident(&inner) == WORD_NOT;
        matches = is_condition ? condition_matches(&inner, test, depth + 1) : test(&inner);
    } else if (lexer->token.kind == CSS_FUNCTION) {
        matches = test == declaration_is_supported && SLICE_IS(lexer->token.text, "selector");
    } else {
        return false;
    }
    css_advance(lexer);
    return matches != is_negated;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CONDITION */
static bool condition_matches(struct css_lexer *lexer, feature_test test, int depth)
{
    bool matches = term_matches(lexer, test, depth);
    for (;;) {
        if (css_take_name(lexer, "and"))
            matches &= term_matches(lexer, test, depth);
        else if (css_take_name(lexer, "or"))
            matches |= term_matches(lexer, test, depth);
        else
            return matches;
    }
}

static bool query_matches(struct css_lexer *lexer)
{
    bool is_negated = css_take_name(lexer, "not"), matches = true, has_condition = true;
    css_take_name(lexer, "only");
    if (lexer->token.kind == CSS_IDENT) {
        matches = slice_in(lexer->token.text, "screen all");
        css_advance(lexer);
        has_condition = css_take_name(lexer, "and");
    }
    if (has_condition)
        matches &= condition_matches(lexer, media_feature_matches, 0);
    return (css_at_end(lexer) || lexer->token.delimiter == ',') && matches != is_negated;
}

bool media_matches(slice queries, struct arena *strings)
{
    struct css_lexer lexer;
    css_start(&lexer, queries, strings);
    if (css_at_end(&lexer))
        return true;
    while (!query_matches(&lexer)) {
        while (!css_at_end(&lexer) && !css_take(&lexer, ','))
            css_advance(&lexer);
        if (css_at_end(&lexer))
            return false;
    }
    return true;
}

bool supports_matches(slice condition, struct arena *strings)
{
    struct css_lexer lexer;
    css_start(&lexer, condition, strings);
    return condition_matches(&lexer, declaration_is_supported, 0) && css_at_end(&lexer);
}
