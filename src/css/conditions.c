/* Media, feature and container queries. */
#include "css/conditions.h"

#include "css/math.h"

/* Bounds the recursion. */
enum { DEEPEST_CONDITION = 8 };

struct query {
    bool asks_for_support;
    bool has_foreign_feature; /* one that only another browser knows: no "not" makes that true */
};

static enum verdict verdict_of(bool holds)
{
    return holds ? VERDICT_YES : VERDICT_NO;
}

static enum verdict negated(const struct query *query, enum verdict verdict)
{
    return query->has_foreign_feature ? VERDICT_NO : (enum verdict)(-verdict);
}

static bool numeric_feature(slice name, double *value)
{
    static const struct {
        const char *names;
        double value;
    } features[] = {{"width device-width inline-size", 800},
                    {"height device-height block-size", 600},
                    {"aspect-ratio device-aspect-ratio", 800.0 / 600},
                    {"resolution device-pixel-ratio transform-3d", 1},
                    {"color", 8},
                    {"monochrome color-index grid", 0}};
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        *value = features[i].value;
        if (slice_in(name, features[i].names))
            return true;
    }
    return false;
}

/* A feature's name, a length, a resolution, a number or a ratio. Says whether it is understood. */
static enum verdict take_quantity(struct css_lexer *lexer, double *value)
{
    const struct css_token *token = &lexer->token;
    enum verdict verdict = VERDICT_YES;
    if (token->kind == CSS_IDENT)
        verdict = numeric_feature(token->text, value) ? VERDICT_YES : VERDICT_MAYBE;
    else if (token->kind == CSS_NUMBER)
        *value = token->number;
    else if (css_length_of(lexer, value))
        verdict = VERDICT_YES;
    else if (token->kind == CSS_DIMENSION && slice_in(token->text, "dppx x dpi dpcm"))
        *value = token->number / (SLICE_IS(token->text, "dpi")    ? 96
                                  : SLICE_IS(token->text, "dpcm") ? 96 / 2.54
                                                                  : 1);
    else
        verdict = token->kind == CSS_FUNCTION ? VERDICT_MAYBE : VERDICT_NO;
    css_advance(lexer);
    if (verdict == VERDICT_YES && css_take(lexer, '/') && token->kind == CSS_NUMBER &&
        token->number > 0) {
        *value /= token->number;
        css_advance(lexer);
    }
    return verdict;
}

/* "400px < width <= 900px", or a name alone. */
static enum verdict judge_range(struct css_lexer *lexer)
{
    double left = 0, right = 0;
    enum verdict verdict = take_quantity(lexer, &left);
    if (verdict == VERDICT_YES && css_at_end(lexer))
        return verdict_of(left != 0);
    while (verdict == VERDICT_YES && !css_at_end(lexer)) {
        bool less = css_take(lexer, '<'), greater = !less && css_take(lexer, '>'),
             equal = css_take(lexer, '=');
        verdict = take_quantity(lexer, &right);
        if (verdict == VERDICT_YES)
            verdict = verdict_of(left < right ? less : left > right ? greater : equal);
        left = right;
    }
    return verdict;
}

/* MAYBE for a feature that is not of this sort. */
static enum verdict judge_keyword_feature(struct css_lexer *lexer)
{
    static const struct {
        const char *names, *value;
    } features[] = {
        {"prefers-color-scheme", "light"},
        {"orientation", "landscape"},
        {"hover any-hover", "hover"},
        {"pointer any-pointer", "fine"},
        {"scripting forced-colors inverted-colors", "none"},
        {"prefers-reduced-motion prefers-contrast prefers-reduced-transparency", "no-preference"},
        {"color-gamut", "srgb"},
        {"dynamic-range", "standard"},
        {"update", "fast"},
        {"display-mode", "browser"}};
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (!slice_in(lexer->token.text, features[i].names))
            continue;
        css_advance(lexer);
        return verdict_of(css_take(lexer, ':') ? lexer->token.kind == CSS_IDENT &&
                                                     slice_is(lexer->token.text, features[i].value)
                                               : strncmp(features[i].value, "no", 2) != 0);
    }
    return VERDICT_MAYBE;
}

static enum verdict judge_feature(struct css_lexer *lexer, struct query *query)
{
    if (lexer->token.kind != CSS_IDENT)
        return judge_range(lexer);
    slice name = lexer->token.text;
    slice_take(&name, SLICE("-webkit-"));
    bool is_least = slice_take(&name, SLICE("min-")), is_most = slice_take(&name, SLICE("max-"));
    double actual, asked = 0;
    if (!numeric_feature(name, &actual)) {
        query->has_foreign_feature |=
            SLICE_STARTS(name, "-") || SLICE_STARTS(lexer->token.text, "-");
        return query->has_foreign_feature ? VERDICT_NO : judge_keyword_feature(lexer);
    }
    if (*css_skip_space(lexer->position, lexer->end) != ':')
        return judge_range(lexer);
    css_advance(lexer);
    enum verdict verdict = css_take(lexer, ':') ? take_quantity(lexer, &asked) : VERDICT_NO;
    if (verdict != VERDICT_YES)
        return verdict;
    return verdict_of(actual > asked ? is_least : actual < asked ? is_most : true);
}

/* A current browser supports nearly all that sheets ask about, except its rivals' extensions. */
static bool is_supported(slice text)
{
    return !slice_find(text, SLICE("-moz-")) && !slice_find(text, SLICE("-ms-")) &&
           !slice_find(text, SLICE("-apple-")) && !SLICE_STARTS(text, "-webkit-touch-callout") &&
           !SLICE_STARTS(text, "-webkit-overflow-scrolling") &&
           !SLICE_STARTS(text, "-webkit-hyphens");
}

static enum verdict judge_condition(struct css_lexer *lexer, struct query *query, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CONDITION */
static enum verdict judge_term(struct css_lexer *lexer, struct query *query, int depth)
{
    bool is_negated = css_take_name(lexer, "not");
    const struct css_token *token = &lexer->token;
    enum verdict verdict = VERDICT_MAYBE;
    if (token->kind == CSS_PARENTHESES && depth < DEEPEST_CONDITION) {
        struct css_lexer inner;
        css_start(&inner, token->inside, lexer->strings);
        if (inner.token.kind == CSS_PARENTHESES || inner.token.kind == CSS_FUNCTION ||
            (inner.token.kind == CSS_IDENT && SLICE_IS(inner.token.text, "not")))
            verdict = judge_condition(&inner, query, depth + 1);
        else if (query->asks_for_support)
            verdict = verdict_of(is_supported(slice_between(inner.token.start, inner.end)));
        else
            verdict = judge_feature(&inner, query);
    } else if (token->kind == CSS_FUNCTION) {
        if (query->asks_for_support && SLICE_IS(token->text, "selector"))
            verdict = verdict_of(is_supported(token->inside));
    } else if (token->kind != CSS_PARENTHESES) {
        return VERDICT_NO;
    }
    css_advance(lexer);
    return is_negated ? negated(query, verdict) : verdict;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CONDITION */
static enum verdict judge_condition(struct css_lexer *lexer, struct query *query, int depth)
{
    enum verdict verdict = judge_term(lexer, query, depth);
    for (;;) {
        bool needs_both = css_take_name(lexer, "and");
        if (!needs_both && !css_take_name(lexer, "or"))
            return verdict;
        enum verdict other = judge_term(lexer, query, depth);
        verdict = needs_both ? MIN(verdict, other) : MAX(verdict, other);
    }
}

static enum verdict judge_media_query(struct css_lexer *lexer, struct query *query)
{
    bool is_negated = css_take_name(lexer, "not"), has_condition = true;
    enum verdict verdict = VERDICT_YES;
    css_take_name(lexer, "only");
    if (lexer->token.kind == CSS_IDENT) {
        verdict = verdict_of(slice_in(lexer->token.text, "screen all"));
        css_advance(lexer);
        has_condition = css_take_name(lexer, "and");
    }
    enum verdict condition = has_condition ? judge_condition(lexer, query, 0) : VERDICT_YES;
    verdict = MIN(verdict, condition);
    return is_negated ? negated(query, verdict) : verdict;
}

static enum verdict judge_container_query(struct css_lexer *lexer, struct query *query)
{
    if (lexer->token.kind == CSS_IDENT && !SLICE_IS(lexer->token.text, "not"))
        css_advance(lexer);
    return css_at_end(lexer) ? VERDICT_MAYBE : judge_condition(lexer, query, 0);
}

static enum verdict judge_queries(slice queries, struct arena *strings,
                                  enum verdict (*judge)(struct css_lexer *, struct query *))
{
    struct css_lexer lexer;
    css_start(&lexer, queries, strings);
    enum verdict best = verdict_of(css_at_end(&lexer));
    while (best != VERDICT_YES && !css_at_end(&lexer)) {
        enum verdict verdict = judge(&lexer, &(struct query){0});
        if (css_at_end(&lexer) || lexer.token.delimiter == ',')
            best = MAX(best, verdict);
        while (!css_at_end(&lexer) && !css_take(&lexer, ','))
            css_advance(&lexer);
    }
    return best;
}

enum verdict judge_media(slice queries, struct arena *strings)
{
    return judge_queries(queries, strings, judge_media_query);
}

enum verdict judge_container(slice queries, struct arena *strings)
{
    return judge_queries(queries, strings, judge_container_query);
}

enum verdict judge_supports(slice condition, struct arena *strings)
{
    struct css_lexer lexer;
    css_start(&lexer, condition, strings);
    enum verdict verdict = judge_condition(&lexer, &(struct query){.asks_for_support = true}, 0);
    return css_at_end(&lexer) ? verdict : VERDICT_NO;
}
