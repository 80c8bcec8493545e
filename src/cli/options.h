/* The command line, with the defaults that the environment gives. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <htmlruns/syntax.h>

/* FORMAT_VIEW is last: in the table of options, an htmlruns_view is added to it. */
enum format {
    FORMAT_ANSI,
    FORMAT_PLAIN,
    FORMAT_MARKDOWN,
    FORMAT_JSON,
    FORMAT_LAYOUT_JSON,
    FORMAT_VIEW
};

struct options {
    enum format format;
    htmlruns_view view;
    htmlruns_converter *converter;
    size_t max_input;
    const char *charset;
    htmlruns_layout_options layout;
    htmlruns_ansi_options ansi;
    htmlruns_theme theme;
    htmlruns_unit unit;
    bool has_pens, is_xhtml, splits_at_nul, is_terminal;
    char **files; /* ends with NULL */
};

/* Exits on bad usage, --help and --version. */
void parse_options(struct options *options, int argc, char **argv);

/* environment.c */
enum format default_format(void);
unsigned default_width(unsigned most);
htmlruns_links default_links(bool is_terminal);
htmlruns_colors default_colors(bool is_terminal);

/* help.c */
extern const char help_text[];

#endif
