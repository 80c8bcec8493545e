/* Contrast as WCAG 2 defines it, and xterm's 256 colours. */
#include "output/palette.h"

#include "output/linear_light.inc"

enum {
    FULL_LIGHT = 65535,
    FLARE = FULL_LIGHT / 20,
    LEAST_CONTRAST = 3,
    DARKEST_LEGIBLE = (LEAST_CONTRAST - 1) * FLARE + 8,
    LIGHTEST_LEGIBLE = (FULL_LIGHT + FLARE) / LEAST_CONTRAST - FLARE - 8,
    GREY_CHROMA = 48, /* a colour whose channels are closer than this is near grey */
    CUBE_START = 16,
    GREY_RAMP_START = 232,
    WHITE_RGB = HTMLRUNS_RGB | 0xffffff
};

static const uint8_t cube_levels[6] = {0, 95, 135, 175, 215, 255};

struct rgb {
    int channel[3];
};

/* Of an RGB colour, or a palette one from CUBE_START up. */
static struct rgb channels_of(htmlruns_color color)
{
    int index = (int)(color & 255), cube = index - CUBE_START,
        grey = 8 + 10 * (index - GREY_RAMP_START);
    if (color & HTMLRUNS_RGB)
        return (struct rgb){{(int)(color >> 16 & 255), (int)(color >> 8 & 255), index}};
    if (index >= GREY_RAMP_START)
        return (struct rgb){{grey, grey, grey}};
    return (struct rgb){{cube_levels[cube / 36], cube_levels[cube / 6 % 6], cube_levels[cube % 6]}};
}

static int luminance(struct rgb c)
{
    return (2126 * linear_light[c.channel[0]] + 7152 * linear_light[c.channel[1]] +
            722 * linear_light[c.channel[2]]) /
           10000;
}

static int highest_channel(struct rgb c)
{
    return MAX(c.channel[0], MAX(c.channel[1], c.channel[2]));
}

static int lowest_channel(struct rgb c)
{
    return MIN(c.channel[0], MIN(c.channel[1], c.channel[2]));
}

static int chroma(struct rgb c)
{
    return highest_channel(c) - lowest_channel(c);
}

static bool is_legible(struct rgb c)
{
    return luminance(c) >= DARKEST_LEGIBLE && luminance(c) <= LIGHTEST_LEGIBLE;
}

/* Only the corners of the colour cube's cell around it can be nearest. */
static htmlruns_color nearest_of_256(struct rgb wanted, bool must_be_legible)
{
    int below[3], least = INT32_MAX;
    for (int i = 0; i < 3; i++)
        below[i] = wanted.channel[i] < cube_levels[1] ? 0 : MIN((wanted.channel[i] - 55) / 40, 4);
    htmlruns_color nearest = 0;
    for (int corner = 0; corner < 8; corner++) {
        int red = below[0] + (corner >> 2), green = below[1] + (corner >> 1 & 1),
            blue = below[2] + (corner & 1), index = CUBE_START + 36 * red + 6 * green + blue;
        struct rgb c = {{cube_levels[red], cube_levels[green], cube_levels[blue]}};
        int distance = must_be_legible && !chroma(c) ? 255 * 255 : 0;
        for (int i = 0; i < 3; i++) {
            /* Errors that differ between channels change the hue, which is the worse fault. */
            int error = c.channel[i] - wanted.channel[i];
            int skew = error - (c.channel[(i + 1) % 3] - wanted.channel[(i + 1) % 3]);
            distance += error * error + skew * skew;
        }
        if (distance < least && (!must_be_legible || is_legible(c))) {
            least = distance;
            nearest = HTMLRUNS_PALETTE | (htmlruns_color)index;
        }
    }
    return nearest;
}

/* By hue, since the user chooses how light these are. */
static htmlruns_color nearest_of_16(struct rgb c)
{
    enum { BLUE_INDEX = 4, WHITE_INDEX = 7, BRIGHT_INDEX = 8 };
    htmlruns_color index = 0;
    if (chroma(c) < GREY_CHROMA)
        return HTMLRUNS_PALETTE | (highest_channel(c) < 64    ? 0
                                   : highest_channel(c) < 176 ? BRIGHT_INDEX
                                                              : WHITE_INDEX);
    for (int i = 0; i < 3; i++)
        index |= (htmlruns_color)(5 * (c.channel[i] - lowest_channel(c)) > 3 * chroma(c)) << i;
    return HTMLRUNS_PALETTE | index | (index == BLUE_INDEX ? BRIGHT_INDEX : 0);
}

htmlruns_color color_at_depth(htmlruns_color color, htmlruns_colors depth)
{
    if (!color || depth == HTMLRUNS_COLORS_NONE)
        return 0;
    if (depth == HTMLRUNS_COLORS_16 && (color & HTMLRUNS_RGB || (color & 255) >= CUBE_START))
        return nearest_of_16(channels_of(color));
    return depth == HTMLRUNS_COLORS_256 && color & HTMLRUNS_RGB
               ? nearest_of_256(channels_of(color), false)
               : color;
}

/* Step 0 is black, 256 the hue at its brightest, and 512 white. */
static struct rgb shade(struct rgb c, int step)
{
    int highest = highest_channel(c);
    for (int i = 0; i < 3; i++) {
        int full = c.channel[i] * 255 / highest;
        c.channel[i] = step <= 256 ? full * step / 256 : full + (255 - full) * (step - 256) / 256;
    }
    return c;
}

static struct rgb nearest_legible_shade(struct rgb c)
{
    int target = luminance(c) < DARKEST_LEGIBLE ? DARKEST_LEGIBLE : LIGHTEST_LEGIBLE, step = 0;
    for (int bit = 256; bit; bit /= 2)
        step += luminance(shade(c, step + bit)) < target ? bit : 0;
    return shade(c, step + (target == DARKEST_LEGIBLE));
}

htmlruns_color legible_color(htmlruns_color color, htmlruns_colors depth)
{
    struct rgb c = channels_of(color);
    if (chroma(c) < GREY_CHROMA || depth == HTMLRUNS_COLORS_NONE)
        return 0;
    if (depth == HTMLRUNS_COLORS_16)
        return nearest_of_16(c);
    if (!is_legible(c))
        c = nearest_legible_shade(c);
    if (depth == HTMLRUNS_COLORS_256)
        return nearest_of_256(c, true);
    return HTMLRUNS_RGB | (htmlruns_color)(c.channel[0] << 16 | c.channel[1] << 8 | c.channel[2]);
}

bool is_worth_painting(htmlruns_color background)
{
    struct rgb c = channels_of(background);
    return chroma(c) >= GREY_CHROMA / 2 || (lowest_channel(c) < 0xd8 && highest_channel(c) > 0x40);
}

htmlruns_color color_on(htmlruns_color color, htmlruns_color background, htmlruns_colors depth)
{
    int paper = luminance(channels_of(background)) + FLARE;
    color = color_at_depth(color, depth);
    int ink = color ? luminance(channels_of(color)) + FLARE : paper;
    if (MAX(ink, paper) >= LEAST_CONTRAST * MIN(ink, paper))
        return color;
    /* Where black and white contrast with it equally. */
    const int middle = 15000;
    return color_at_depth(paper > middle ? HTMLRUNS_RGB : WHITE_RGB, depth);
}
