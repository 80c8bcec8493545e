/* The defaults that depend on the terminal. */
#include "cli/options.h"

#include <fcntl.h>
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

/* 0 where the descriptor is not a terminal. */
static unsigned width_of(int descriptor)
{
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

static unsigned controlling_terminal_width(void)
{
    int descriptor = open("/dev/tty", O_RDONLY | O_NOCTTY | O_NONBLOCK);
    if (descriptor < 0)
        return 0;
    unsigned width = width_of(descriptor);
    close(descriptor);
    return width;
}

static unsigned detected_width(void)
{
    static const char *const names[] = {"FZF_PREVIEW_COLUMNS", "COLUMNS"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *end;
        long width = strtol(variable(names[i]), &end, 10);
        if (width > 0 && width <= WIDEST_TERMINAL && !*end)
            return (unsigned)width;
    }
    /* In a pipe to a pager, standard error is still the terminal. Under aerc, neither is. */
    unsigned width = width_of(STDOUT_FILENO);
    width = width ? width : width_of(STDERR_FILENO);
    width = width ? width : controlling_terminal_width();
    return width ? width : FALLBACK_WIDTH;
}

unsigned default_width(unsigned most)
{
    unsigned width = detected_width();
    return width < most ? width : most;
}

htmlruns_links default_links(bool is_terminal)
{
    return is_terminal || *variable("AERC_OSC8_URLS") ? HTMLRUNS_LINKS_BOTH
                                                      : HTMLRUNS_LINKS_FOOTNOTE;
}

htmlruns_colors default_colors(bool is_terminal)
{
    const char *term = variable("TERM"), *colorterm = variable("COLORTERM");
    if (*variable("NO_COLOR") || strcmp(variable("CLICOLOR"), "0") == 0 ||
        strcmp(term, "dumb") == 0)
        return HTMLRUNS_COLORS_NONE;
    /* Some pagers and mail clients cannot take RGB colours, whatever the terminal can. */
    if (strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0 ||
        strstr(term, "direct"))
        return is_terminal ? HTMLRUNS_COLORS_TRUE : HTMLRUNS_COLORS_256;
    return strstr(term, "256color") ? HTMLRUNS_COLORS_256 : HTMLRUNS_COLORS_16;
}
