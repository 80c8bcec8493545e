/* Names, hexadecimal, rgb() and hsl(). */
#include "css/color.h"

#include "css/color_names.inc"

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

static double clamped(double value, double most)
{
    return value < 0 ? 0 : MIN(value, most);
}

/* Channels are from 0 to 255, and alpha from 0 to 1. */
static htmlruns_color color_on_white(const double channels[3], double alpha)
{
    htmlruns_color color = 0;
    for (int i = 0; i < 3; i++)
        color = color << 8 |
                (htmlruns_color)(2 * (clamped(channels[i], 255) * alpha + 255 * (1 - alpha)) + 1 +
                                 1e-6) /
                    2;
    return alpha > 0 ? HTMLRUNS_RGB | color : 0;
}

static bool hex_color(slice digits, htmlruns_color *color)
{
    bool is_short = digits.length == 3 || digits.length == 4;
    if (!is_short && digits.length != 6 && digits.length != 8)
        return false;
    uint32_t bytes = 0;
    for (size_t i = 0; i < digits.length; i++) {
        int digit = hex_value(digits.data[i]);
        if (digit < 0)
            return false;
        bytes = is_short ? bytes << 8 | (uint32_t)digit * 17 : bytes << 4 | (uint32_t)digit;
    }
    *color = HTMLRUNS_RGB | bytes;
    if (digits.length % 3)
        *color = color_on_white((double[]){bytes >> 24, bytes >> 16 & 255, bytes >> 8 & 255},
                                (bytes & 255) / 255.0);
    return true;
}

/* From degrees and two percentages. */
static void hsl_to_rgb(double values[3])
{
    double hue = (values[0] / 360 - (int32_t)(values[0] / 360) + 1) * 12;
    double saturation = clamped(values[1], 100) / 100, lightness = clamped(values[2], 100) / 100;
    double reach = saturation * MIN(lightness, 1 - lightness);
    for (int i = 0; i < 3; i++) {
        double k = hue + (12 - 4 * i);
        k -= 12 * (int)(k / 12);
        values[i] = 255 * (lightness - reach * (clamped(MIN(k - 3, 9 - k) + 1, 2) - 1));
    }
}

static bool function_color(const struct css_lexer *outer, bool is_hsl, htmlruns_color *color)
{
    double values[4] = {0, 0, 0, 1};
    size_t count = 0;
    struct css_lexer lexer;
    for (css_start(&lexer, outer->token.inside, outer->strings); !css_at_end(&lexer); count++) {
        const struct css_token *token = &lexer.token;
        if (count && !css_take(&lexer, ','))
            css_take(&lexer, '/');
        bool is_angle = is_hsl && !count && token->kind == CSS_DIMENSION;
        if (count == 4 || (token->kind != CSS_NUMBER && token->kind != CSS_PERCENTAGE && !is_angle))
            return false;
        values[count] = token->number;
        if (token->kind == CSS_PERCENTAGE && (count == 3 || !is_hsl))
            values[count] *= count == 3 ? 0.01 : 2.55;
        if (is_angle && SLICE_IS(token->text, "turn"))
            values[0] = 360 * clamped(values[0], 1);
        css_advance(&lexer);
    }
    if (is_hsl)
        hsl_to_rgb(values);
    *color = color_on_white(values, clamped(values[3], 1));
    return count >= 3;
}

bool css_color(const struct css_lexer *lexer, htmlruns_color *color)
{
    const struct css_token *token = &lexer->token;
    *color = 0;
    if (token->kind == CSS_HASH)
        return hex_color(token->text, color);
    if (token->kind == CSS_FUNCTION) {
        bool is_hsl = token->word == WORD_HSL || token->word == WORD_HSLA;
        if (is_hsl || token->word == WORD_RGB || token->word == WORD_RGBA)
            return function_color(lexer, is_hsl, color);
        return slice_in(token->text, "oklch oklab lch lab hwb color color-mix light-dark");
    }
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

bool css_hashless_color(const struct css_lexer *lexer, htmlruns_color *color)
{
    slice digits = slice_between(lexer->token.start, lexer->position);
    if (lexer->token.kind == CSS_IDENT)
        return digits.length % 3 == 0 && hex_color(digits, color);
    /* What reads as a number is filled up with zeros. */
    char filled[6] = {'0', '0', '0', '0', '0', '0'};
    if (!digits.length || digits.length > sizeof filled)
        return false;
    memcpy(filled + sizeof filled - digits.length, digits.data, digits.length);
    return hex_color((slice){filled, sizeof filled}, color);
}

htmlruns_color legacy_color(slice text)
{
    text = slice_trim(text);
    htmlruns_color color = named_color(text);
    if (color || !text.length || SLICE_IS(text, "transparent"))
        return color;
    bool has_hash = text.data[0] == '#';
    if (has_hash && (text.length == 4 || text.length == 7) &&
        hex_color(slice_from(text, 1), &color))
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
