/* The defaults that depend on the terminal. */
#include "cli/options.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FALLBACK_WIDTH = 80, WIDEST_TERMINAL = 65535 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

enum format default_format(void)
{
    return strcmp(variable("TERM"), "dumb") == 0 ? FORMAT_PLAIN : FORMAT_ANSI;
}

unsigned default_width(void)
{
    static const char *const names[] = {"FZF_PREVIEW_COLUMNS", "COLUMNS"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *end;
        long width = strtol(variable(names[i]), &end, 10);
        if (width > 0 && width <= WIDEST_TERMINAL && !*end)
            return (unsigned)width;
    }
    /* In a pipe to a pager, standard error is still the terminal. */
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct winsize size;
        if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col)
            return size.ws_col;
    }
    return FALLBACK_WIDTH;
}

htmlruns_colors default_colors(bool is_terminal)
{
    const char *term = variable("TERM"), *colorterm = variable("COLORTERM");
    if (*variable("NO_COLOR") || strcmp(term, "dumb") == 0)
        return HTMLRUNS_COLORS_NONE;
    /* Some pagers and mail clients cannot take RGB colours, whatever the terminal can. */
    if (strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0 ||
        strstr(term, "direct"))
        return is_terminal ? HTMLRUNS_COLORS_TRUE : HTMLRUNS_COLORS_256;
    return strstr(term, "256color") ? HTMLRUNS_COLORS_256 : HTMLRUNS_COLORS_16;
}
