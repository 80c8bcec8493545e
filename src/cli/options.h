/* The command line, with the defaults that the environment gives. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <htmlruns.h>

/* The parser's views come first, in the order of htmlruns_view. */
enum format {
    FORMAT_TOKENS,
    FORMAT_TRACE,
    FORMAT_TREE,
    FORMAT_HTML,
    FORMAT_ANSI,
    FORMAT_PLAIN,
    FORMAT_JSON,
    FORMAT_LAYOUT_JSON
};

struct options {
    enum format format;
    htmlruns_converter *converter;
    size_t max_input;
    const char *charset;
    htmlruns_layout_options layout;
    htmlruns_colors colors;
    htmlruns_theme theme;
    htmlruns_unit unit;
    bool splits_at_nul, is_terminal;
    char **files; /* ends with NULL */
};

/* Exits on bad usage, --help and --version. */
void parse_options(struct options *options, int argc, char **argv);

/* environment.c */
enum format default_format(void);
unsigned default_width(void);
htmlruns_colors default_colors(bool is_terminal);

/* help.c */
extern const char help_text[];

#endif
