/* CSS Values 4, section 10, without its checks of units. */
#include "css/math.h"

#include "css/style_values.h"

/* Bounds the recursion. */
enum { DEEPEST_CALCULATION = 8 };

bool css_degrees(const struct css_token *token, double *degrees)
{
    double unit = SLICE_IS(token->text, "deg")    ? 1
                  : SLICE_IS(token->text, "turn") ? 360
                  : SLICE_IS(token->text, "grad") ? 0.9
                  : SLICE_IS(token->text, "rad")  ? 57.29577951308232
                                                  : 0;
    *degrees = token->number * unit;
    return unit > 0;
}

static bool evaluate_term(const struct css_lexer *lexer, int depth, double *value);

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CALCULATION */
static bool evaluate_sum(struct css_lexer *lexer, int depth, double *sum)
{
    const double largest = 1e9;
    double product = 0;
    *sum = 0;
    for (char sign = '+'; sign;) {
        double term;
        if (!evaluate_term(lexer, depth, &term) || (sign == '/' && term == 0))
            return false;
        *sum += sign == '+' || sign == '-' ? product : 0;
        product = sign == '*'   ? product * term
                  : sign == '/' ? product / term
                  : sign == '-' ? -term
                                : term;
        product = MAX(-largest, MIN(product, largest));
        css_advance(lexer);
        sign = (char)(is_one_of(lexer->token.delimiter, "+-*/") ? lexer->token.delimiter : 0);
        if (sign)
            css_advance(lexer);
    }
    *sum += product;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CALCULATION */
static bool evaluate_function(const struct css_lexer *outer, enum css_word name, int depth,
                              double *value)
{
    struct css_lexer lexer;
    css_start(&lexer, outer->token.inside, outer->strings);
    if (!evaluate_sum(&lexer, depth, value))
        return false;
    double least = *value;
    for (size_t index = 1; name != WORD_CALC && css_take(&lexer, ','); index++) {
        double next;
        if (!evaluate_sum(&lexer, depth, &next))
            return false;
        bool takes_larger = name == WORD_MAX || (name == WORD_CLAMP && index == 1);
        *value = takes_larger ? MAX(*value, next) : MIN(*value, next);
    }
    *value = name == WORD_CLAMP ? MAX(least, *value) : *value;
    return css_at_end(&lexer);
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_CALCULATION */
static bool evaluate_term(const struct css_lexer *lexer, int depth, double *value)
{
    const struct css_token *token = &lexer->token;
    enum css_word name = token->kind == CSS_PARENTHESES ? WORD_CALC : token->word;
    switch (token->kind) {
    case CSS_NUMBER: *value = token->number; return true;
    case CSS_PERCENTAGE: *value = token->number * PIXELS_PER_PERCENT; return true;
    case CSS_DIMENSION: return css_pixels(token, value) || css_degrees(token, value);
    case CSS_FUNCTION:
        /* A terminal has no notch for env() to keep clear of. */
        if (SLICE_IS(token->text, "env")) {
            *value = 0;
            return true;
        }
        break;
    case CSS_PARENTHESES: break;
    default: return false;
    }
    return (name == WORD_CALC || name == WORD_MIN || name == WORD_MAX || name == WORD_CLAMP) &&
           depth < DEEPEST_CALCULATION && evaluate_function(lexer, name, depth + 1, value);
}

bool css_number_of(const struct css_lexer *lexer, double *number)
{
    return lexer->token.kind == CSS_FUNCTION && evaluate_term(lexer, 0, number);
}

ALWAYS_INLINE bool css_length_of(const struct css_lexer *lexer, double *pixels)
{
    return lexer->token.kind == CSS_FUNCTION ? css_number_of(lexer, pixels)
                                             : css_pixels(&lexer->token, pixels);
}
