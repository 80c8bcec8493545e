/* The notations of CSS Color 4, and color-mix(). */
#include "css/color.h"

#include "css/color_names.inc"
#include "css/color_spaces.h"
#include "css/math.h"

/* Bounds the recursion. */
enum { DEEPEST_COLOR = 4 };

/* In sRGB, from 0 to 1. */
struct paint {
    double channels[3], alpha;
    bool is_current; /* it is, or is mixed from, the colour of the text */
};

static htmlruns_color named_color(slice name)
{
    static const htmlruns_color colors[] = {
        0,
#define X(rgb, name) HTMLRUNS_RGB | (rgb),
#include "css/color_names.def"
#undef X
    };
    return colors[keyword_find(&color_names, name)];
}

static htmlruns_color color_on_white(const struct paint *paint)
{
    htmlruns_color color = 0;
    for (int i = 0; i < 3; i++)
        color = color << 8 | (htmlruns_color)(255 * (clamped(paint->channels[i], 1) * paint->alpha +
                                                     1 - paint->alpha) +
                                              0.500001);
    return paint->is_current ? CURRENT_COLOR : paint->alpha > 0 ? HTMLRUNS_RGB | color : 0;
}

static struct paint paint_of(uint32_t rgb, double alpha)
{
    return (struct paint){
        {(rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0}, alpha, false};
}

static vec test_hex_digit(vec v)
{
    return vec_or(vec_between(vec_or(v, vec_splat(0x20)), 'a', 'f'), vec_between(v, '0', '9'));
}

static bool hex_color(slice digits, htmlruns_color *color)
{
    bool is_short = digits.length == 3 || digits.length == 4;
    if (!is_short && digits.length != 6 && digits.length != 8)
        return false;
    if (~mask_at(digits.data, test_hex_digit) & low_bits(digits.length))
        return false;
    /* Each digit's value in a byte of its own, with the first in the highest. */
    uint64_t word = __builtin_bswap64(load_word(digits.data));
    word = ((word & EACH_BYTE(15)) + 9 * (word >> 6 & EACH_BYTE(1))) & EACH_BYTE(15);
    uint64_t pairs = (word | word >> 4) & 0x00ff00ff00ff00ffULL;
    pairs = (pairs | pairs >> 8) & 0x0000ffff0000ffffULL;
    uint32_t rgba = is_short ? (uint32_t)(word >> 32) * 17 : (uint32_t)(pairs | pairs >> 16);
    *color = HTMLRUNS_RGB | rgba >> 8;
    if (UNLIKELY(digits.length % 4 == 0)) {
        struct paint paint = paint_of(rgba >> 8, (rgba & 255) / 255.0);
        *color = color_on_white(&paint);
    }
    return true;
}

/* What 100% is for each channel, where 0 stands for a hue; and what a bare 1 is. */
static const struct color_notation {
    char name[12];
    float whole[3], unit;
    color_conversion *to_srgb;
} color_notations[] = {{"rgb", {255, 255, 255}, 255, keep_srgb},
                       {"rgba", {255, 255, 255}, 255, keep_srgb},
                       {"hsl", {0, 100, 100}, 1, hsl_to_srgb},
                       {"hsla", {0, 100, 100}, 1, hsl_to_srgb},
                       {"oklch", {1, 0.4F, 0}, 1, oklch_to_srgb},
                       {"oklab", {1, 0.4F, 0.4F}, 1, oklab_to_srgb},
                       {"lab", {100, 125, 125}, 1, lab_to_srgb},
                       {"lch", {100, 150, 0}, 1, lch_to_srgb},
                       {"hwb", {0, 100, 100}, 1, hwb_to_srgb},
                       {"srgb", {1, 1, 1}, 1, keep_srgb},
                       {"srgb-linear", {1, 1, 1}, 1, linear_to_srgb},
                       {"display-p3", {1, 1, 1}, 1, display_p3_to_srgb}};

static bool take_channel(struct css_lexer *lexer, double whole, double *value)
{
    const struct css_token *token = &lexer->token;
    bool is_valid = true;
    if (token->kind == CSS_NUMBER || token->kind == CSS_PERCENTAGE)
        *value = token->number * (token->kind == CSS_PERCENTAGE ? whole / 100 : 1);
    else if (token->kind == CSS_DIMENSION)
        is_valid = whole == 0 && css_degrees(token, value);
    else if (css_ident(lexer) == WORD_NONE)
        *value = 0;
    else if (token->kind != CSS_FUNCTION || !css_number_of(lexer, value))
        is_valid = false;
    else if (slice_find(token->inside, SLICE("%")))
        *value *= whole / 100 / PIXELS_PER_PERCENT;
    css_advance(lexer);
    return is_valid;
}

/* From after the name of the function, or that of color()'s space. */
static bool read_channels(struct css_lexer *lexer, slice name, struct paint *paint)
{
    const struct color_notation *notation = color_notations;
    while (!slice_is(name, notation->name))
        if (++notation == color_notations + COUNT_OF(color_notations))
            return false;
    *paint = (struct paint){.alpha = 1};
    for (int i = 0; i < 3; i++) {
        if (!take_channel(lexer, notation->whole[i], &paint->channels[i]))
            return false;
        paint->channels[i] /= notation->unit;
        css_take(lexer, ',');
    }
    css_take(lexer, '/');
    if (!css_at_end(lexer) && !take_channel(lexer, 1, &paint->alpha))
        return false;
    paint->alpha = clamped(paint->alpha, 1);
    notation->to_srgb(paint->channels);
    return css_at_end(lexer);
}

static bool read_paint(const struct css_lexer *lexer, int depth, struct paint *paint);

/* A colour with a percentage before or after it. `share` stays negative where there is none. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_COLOR */
static bool take_ingredient(struct css_lexer *lexer, int depth, struct paint *paint, double *share)
{
    bool has_paint = false;
    for (*share = -1; !css_at_end(lexer) && !css_take(lexer, ',');)
        if (!has_paint && (has_paint = read_paint(lexer, depth, paint)))
            css_advance(lexer);
        else if (!take_channel(lexer, 1, share))
            return false;
    return has_paint;
}

/* Any space but sRGB's two is taken for Oklab. */
/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_COLOR */
static bool read_mix(struct css_lexer *lexer, int depth, struct paint *mix)
{
    color_conversion *into = srgb_to_oklab, *back = oklab_to_srgb;
    for (bool has_space = css_take_name(lexer, "in");
         has_space && !css_at_end(lexer) && !css_take(lexer, ',');) {
        if (css_take_name(lexer, "srgb"))
            into = back = keep_srgb;
        else if (css_take_name(lexer, "srgb-linear"))
            into = srgb_to_linear, back = linear_to_srgb;
        else
            css_advance(lexer);
    }
    struct paint a, b;
    double of_a, of_b;
    if (!take_ingredient(lexer, depth, &a, &of_a) || !take_ingredient(lexer, depth, &b, &of_b))
        return false;
    of_a = clamped(of_a >= 0 ? of_a : of_b >= 0 ? 1 - of_b : 0.5, 1);
    of_b = clamped(of_b >= 0 ? of_b : 1 - of_a, 1);
    double weight = of_a * a.alpha + of_b * b.alpha;
    *mix = (struct paint){.alpha = weight / MAX(of_a + of_b, 1),
                          .is_current = a.is_current || b.is_current};
    into(a.channels);
    into(b.channels);
    for (int i = 0; i < 3 && weight > 0; i++)
        mix->channels[i] =
            (of_a * a.alpha * a.channels[i] + of_b * b.alpha * b.channels[i]) / weight;
    back(mix->channels);
    return true;
}

static bool keyword_color(const struct css_lexer *lexer, htmlruns_color *color)
{
    const struct css_token *token = &lexer->token;
    if (token->kind == CSS_HASH)
        return hex_color(token->text, color);
    switch (css_ident(lexer)) {
    case WORD_CURRENTCOLOR: *color = CURRENT_COLOR; return true;
    case WORD_WINDOW:
    case WORD_CANVAS: *color = HTMLRUNS_RGB | 0xffffff; return true;
    case WORD_GRAYTEXT: *color = HTMLRUNS_RGB | 0x808080; return true;
    case WORD_TRANSPARENT:
    case WORD_WINDOWTEXT:
    case WORD_CANVASTEXT:
    case WORD_BUTTONTEXT:
    case WORD_LINKTEXT: return true;
    default: return token->kind == CSS_IDENT && (*color = named_color(token->text));
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_COLOR */
static bool read_paint(const struct css_lexer *outer, int depth, struct paint *paint)
{
    slice name = outer->token.text;
    if (outer->token.kind != CSS_FUNCTION) {
        htmlruns_color color = 0;
        bool is_color = keyword_color(outer, &color);
        *paint = paint_of(color, color != 0);
        paint->is_current = color == CURRENT_COLOR;
        return is_color;
    }
    if (depth == DEEPEST_COLOR)
        return false;
    struct css_lexer lexer;
    css_start(&lexer, outer->token.inside, outer->strings);
    spend(lexer.strings->heap->guard, COST_CLONED_VALUE);
    if (SLICE_IS(name, "color-mix"))
        return read_mix(&lexer, depth + 1, paint);
    /* A colour that is derived from another is shown as that one. */
    if (SLICE_IS(name, "light-dark") || css_take_name(&lexer, "from"))
        return read_paint(&lexer, depth + 1, paint);
    if (SLICE_IS(name, "color") && lexer.token.kind == CSS_IDENT) {
        name = lexer.token.text;
        css_advance(&lexer);
    }
    return read_channels(&lexer, name, paint);
}

bool css_color(const struct css_lexer *lexer, htmlruns_color *color)
{
    struct paint paint;
    *color = 0;
    if (lexer->token.kind != CSS_FUNCTION)
        return keyword_color(lexer, color);
    if (!read_paint(lexer, 0, &paint))
        return false;
    *color = color_on_white(&paint);
    return true;
}

bool css_hashless_color(const struct css_lexer *lexer, htmlruns_color *color)
{
    slice digits = slice_between(lexer->token.start, lexer->position);
    if (lexer->token.kind == CSS_IDENT)
        return digits.length % 3 == 0 && hex_color(digits, color);
    /* What reads as a number is filled up with zeros. */
    enum { DIGITS = 6 };
    char filled[VEC_SIZE] = "000000";
    if (!digits.length || digits.length > DIGITS)
        return false;
    memcpy(filled + DIGITS - digits.length, digits.data, digits.length);
    return hex_color((slice){filled, DIGITS}, color);
}

htmlruns_color legacy_color(slice text)
{
    text = slice_trim(text);
    htmlruns_color color = 0;
    bool has_hash = text.data[0] == '#';
    if (has_hash && (text.length == 4 || text.length == 7) &&
        hex_color(slice_from(text, 1), &color))
        return color;
    if ((color = named_color(text)) || !text.length || SLICE_IS(text, "transparent"))
        return color;

    uint8_t digits[132] = {0};
    size_t count = 0;
    for (size_t i = has_hash; i < MIN(text.length, 128); i++)
        digits[count++] = (uint8_t)MAX(hex_value(text.data[i]), 0);
    size_t size = MAX((count + 2) / 3, 1), first = size - MIN(size, 8);
    while (size - first > 2 && !(digits[first] | digits[size + first] | digits[2 * size + first]))
        first++;
    color = 0;
    for (const uint8_t *channel = digits + first; channel < digits + 3 * size; channel += size)
        color = color << 8 | (size == 1 ? channel[0] : channel[0] * 16U + channel[1]);
    return HTMLRUNS_RGB | color;
}
