/* The matrices are those of CSS Color 4. Roots and sines are worked out here, since loading the
 * maths library takes longer than converting a mail does. */
#include "css/color_spaces.h"

#include <stdbool.h>
#include <stdint.h>

static double power(double base, int exponent)
{
    double result = 1;
    while (exponent--)
        result *= base;
    return result;
}

/* Newton's method, for a value of about 0 to 1. */
static double root(double value, int degree)
{
    if (value < 1e-12)
        return 0;
    double guess = 2;
    while (power(guess / 2, degree) > value)
        guess /= 2;
    for (int step = 0; step < 8; step++)
        guess += (value / power(guess, degree - 1) - guess) / degree;
    return guess;
}

static double turns_of(double degrees)
{
    double turns = degrees / 360 - (double)(int64_t)(degrees / 360);
    return turns + (turns < 0);
}

static double cosine(double degrees)
{
    double angle = (turns_of(degrees) - 0.5) * 6.283185307179586, term = -1, sum = -1;
    for (int i = 2; i <= 20; i += 2)
        sum += term *= -angle * angle / (i * (i - 1));
    return sum;
}

static void transform(double channels[3], const double matrix[3][3])
{
    double a = channels[0], b = channels[1], c = channels[2];
    for (int i = 0; i < 3; i++)
        channels[i] = matrix[i][0] * a + matrix[i][1] * b + matrix[i][2] * c;
}

void keep_srgb(double channels[3])
{
    for (int i = 0; i < 3; i++)
        channels[i] = clamped(channels[i], 1);
}

void linear_to_srgb(double channels[3])
{
    for (int i = 0; i < 3; i++) {
        double light = clamped(channels[i], 1), third = root(light, 3);
        channels[i] = light <= 0.0031308 ? 12.92 * light : 1.055 * third * root(third, 4) - 0.055;
    }
}

void srgb_to_linear(double channels[3])
{
    for (int i = 0; i < 3; i++) {
        double value = clamped(channels[i], 1), square = power((value + 0.055) / 1.055, 2);
        channels[i] = value <= 0.04045 ? value / 12.92 : square * root(square, 5);
    }
}

void hsl_to_srgb(double channels[3])
{
    double hue = turns_of(channels[0]) * 12;
    double saturation = clamped(channels[1], 100) / 100,
           lightness = clamped(channels[2], 100) / 100;
    double reach = saturation * MIN(lightness, 1 - lightness);
    for (int i = 0; i < 3; i++) {
        double k = hue + (12 - 4 * i);
        k -= 12 * (int)(k / 12);
        channels[i] = lightness - reach * (clamped(MIN(k - 3, 9 - k) + 1, 2) - 1);
    }
}

void hwb_to_srgb(double channels[3])
{
    double white = clamped(channels[1], 100), black = clamped(channels[2], 100),
           whole = MAX(white + black, 100);
    channels[1] = 100;
    channels[2] = 50;
    hsl_to_srgb(channels);
    for (int i = 0; i < 3; i++)
        channels[i] = (channels[i] * (whole - white - black) + white) / whole;
}

static void polar_to_axes(double channels[3])
{
    double chroma = MAX(channels[1], 0);
    channels[1] = chroma * cosine(channels[2]);
    channels[2] = chroma * cosine(channels[2] - 90);
}

void lab_to_srgb(double channels[3])
{
    static const double white[] = {0.96429568, 1, 0.82510460},
                        from_xyz[3][3] = {{3.13413585, -1.61738599, -0.49066222},
                                          {-0.97879547, 1.91625438, 0.03344287},
                                          {0.07195539, -0.22897676, 1.40538604}};
    double y = (clamped(channels[0], 100) + 16) / 116,
           roots[] = {y + channels[1] / 500, y, y - channels[2] / 200};
    for (int i = 0; i < 3; i++)
        channels[i] = white[i] * (roots[i] > 6.0 / 29 ? power(roots[i], 3)
                                                      : (116 * roots[i] - 16) * 27 / 24389);
    transform(channels, from_xyz);
    linear_to_srgb(channels);
}

void lch_to_srgb(double channels[3])
{
    polar_to_axes(channels);
    lab_to_srgb(channels);
}

void oklab_to_srgb(double channels[3])
{
    static const double to_cones[3][3] = {{1, 0.3963377774, 0.2158037573},
                                          {1, -0.1055613458, -0.0638541728},
                                          {1, -0.0894841775, -1.2914855480}},
                        from_cones[3][3] = {{4.0767416621, -3.3077115913, 0.2309699292},
                                            {-1.2684380046, 2.6097574011, -0.3413193965},
                                            {-0.0041960863, -0.7034186147, 1.7076147010}};
    channels[0] = clamped(channels[0], 1);
    transform(channels, to_cones);
    for (int i = 0; i < 3; i++)
        channels[i] = power(channels[i], 3);
    transform(channels, from_cones);
    linear_to_srgb(channels);
}

void oklch_to_srgb(double channels[3])
{
    polar_to_axes(channels);
    oklab_to_srgb(channels);
}

void srgb_to_oklab(double channels[3])
{
    static const double to_cones[3][3] = {{0.4122214708, 0.5363325363, 0.0514459929},
                                          {0.2119034982, 0.6806995451, 0.1073969566},
                                          {0.0883024619, 0.2817188376, 0.6299787005}},
                        from_cones[3][3] = {{0.2104542553, 0.7936177850, -0.0040720468},
                                            {1.9779984951, -2.4285922050, 0.4505937099},
                                            {0.0259040371, 0.7827717662, -0.8086757660}};
    srgb_to_linear(channels);
    transform(channels, to_cones);
    for (int i = 0; i < 3; i++)
        channels[i] = root(channels[i], 3);
    transform(channels, from_cones);
}

void display_p3_to_srgb(double channels[3])
{
    static const double to_srgb[3][3] = {{1.22494018, -0.22494018, 0},
                                         {-0.04205695, 1.04205695, 0},
                                         {-0.01963755, -0.07863605, 1.09827360}};
    srgb_to_linear(channels);
    transform(channels, to_srgb);
    linear_to_srgb(channels);
}
