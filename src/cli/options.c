/* Parses the command line and sets up the converter. */
#include "cli/options.h"

#include "cli/big_memory.h"
#include "cli/messages.h"
#include "cli/reader.h"
#include "cli/stdout.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OPTION_COLOR = 256,
    OPTION_LINKS,
    OPTION_THEME,
    OPTION_OFFSETS,
    OPTION_CHARSET,
    OPTION_BASE_URL,
    OPTION_FRAGMENT,
    OPTION_CSS,
    OPTION_CSS_FILE,
    OPTION_NO_DOCUMENT_CSS,
    OPTION_LABEL,
    OPTION_MAX_INPUT,
    OPTION_MAX_DEPTH,
    OPTION_MAX_WORK,
    OPTION_VERSION
};

enum { AUTOMATIC = -1, WIDEST = 65535, LARGEST_LIMIT = 1 << 30 };

static const struct option long_options[] = {
    {"format", required_argument, NULL, 'f'},
    {"width", required_argument, NULL, 'w'},
    {"color", required_argument, NULL, OPTION_COLOR},
    {"links", required_argument, NULL, OPTION_LINKS},
    {"theme", required_argument, NULL, OPTION_THEME},
    {"offsets", required_argument, NULL, OPTION_OFFSETS},
    {"charset", required_argument, NULL, OPTION_CHARSET},
    {"base-url", required_argument, NULL, OPTION_BASE_URL},
    {"fragment", required_argument, NULL, OPTION_FRAGMENT},
    {"null", no_argument, NULL, '0'},
    {"css", required_argument, NULL, OPTION_CSS},
    {"css-file", required_argument, NULL, OPTION_CSS_FILE},
    {"no-document-css", no_argument, NULL, OPTION_NO_DOCUMENT_CSS},
    {"label", required_argument, NULL, OPTION_LABEL},
    {"max-input", required_argument, NULL, OPTION_MAX_INPUT},
    {"max-depth", required_argument, NULL, OPTION_MAX_DEPTH},
    {"max-work", required_argument, NULL, OPTION_MAX_WORK},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

/* What must wait until the converter exists. */
struct converter_setting {
    int option;
    char *value;
};

struct command_line {
    htmlruns_options converter;
    struct converter_setting *settings;
    size_t setting_count;
    int format, width, colors, links;
};

/* The position of `optarg` among the words, which ", " separates. */
static int choose(const char *option, const char *words)
{
    int index = 0;
    for (const char *word = words; *word; index++) {
        size_t length = strcspn(word, ",");
        if (strlen(optarg) == length && strncmp(word, optarg, length) == 0)
            return index;
        word += length + (word[length] ? 2 : 0);
    }
    fail_usage("%s takes one of %s; not '%s'", option, words, optarg);
}

static int number_argument(const char *option, long least, long most)
{
    char *end;
    long number = strtol(optarg, &end, 10);
    if (end == optarg || *end || number < least || number > most)
        fail_usage("%s takes a number from %ld to %ld; not '%s'", option, least, most, optarg);
    return (int)number;
}

static _Noreturn void print_and_exit(const char *text)
{
    print_string(text);
    flush_output();
    exit(EXIT_SUCCESS);
}

static void take_option(struct options *options, struct command_line *line, int option)
{
    switch (option) {
    case 'f':
        line->format =
            choose("--format", "tokens, trace, tree, html, ansi, plain, json, layout-json");
        break;
    case 'w': line->width = number_argument("--width", 0, WIDEST); break;
    case OPTION_COLOR:
        line->colors = choose("--color", "auto, 256, none, 16, truecolor") - 1;
        break;
    case OPTION_LINKS:
        line->links = choose("--links", "footnote, hyperlink, auto, inline, none");
        break;
    case OPTION_OFFSETS:
        options->unit = (htmlruns_unit)choose("--offsets", "codepoints, bytes, utf16");
        break;
    case '0': options->splits_at_nul = true; break;
    case OPTION_NO_DOCUMENT_CSS: line->converter.ignore_document_css = true; break;
    case OPTION_MAX_INPUT:
        line->converter.max_input = (size_t)number_argument("--max-input", 1, LARGEST_LIMIT);
        break;
    case OPTION_MAX_DEPTH:
        line->converter.max_depth = (size_t)number_argument("--max-depth", 1, LARGEST_LIMIT);
        break;
    case OPTION_MAX_WORK:
        line->converter.max_work = (size_t)number_argument("--max-work", 1, LARGEST_LIMIT);
        break;
    case 'h': print_and_exit(help_text);
    case OPTION_VERSION: print_and_exit("html2ansi " HTMLRUNS_VERSION "\n");
    case OPTION_CHARSET:
        /* Mail clients pass an empty one for a part that declares none. */
        options->charset = *optarg ? optarg : NULL;
        if (*optarg && !htmlruns_encoding_name(optarg))
            fail_usage("--charset: unknown encoding '%s'", optarg);
        break;
    case OPTION_THEME:
        if (htmlruns_theme_set(&options->theme, optarg))
            fail_usage("--theme: unknown role or style in '%s'", optarg);
        break;
    default: line->settings[line->setting_count++] = (struct converter_setting){option, optarg};
    }
}

static htmlruns_status add_css_file(htmlruns_converter *converter, const char *path)
{
    struct reader reader;
    htmlruns_string css;
    htmlruns_decoded decoded;
    errno = EFBIG;
    if (!open_reader(&reader, path) ||
        read_document(&reader, false, HTMLRUNS_DEFAULT_MAX_INPUT, &css) != READ_DOCUMENT)
        fail_usage("--css-file: %s: %s", path, strerror(errno));
    htmlruns_status status = htmlruns_decode(converter, css.data, css.length, "utf-8", &decoded);
    close_reader(&reader);
    if (decoded.errors)
        report("%s: warning: not all of it is valid %s", path, decoded.encoding);
    return status ? status : htmlruns_add_css(converter, decoded.utf8, decoded.length);
}

static void apply_converter_setting(htmlruns_converter *converter, struct converter_setting setting)
{
    char *value = setting.value, *equals = strchr(value, '=');
    htmlruns_status status;
    switch (setting.option) {
    case OPTION_BASE_URL: status = htmlruns_set_base_url(converter, value); break;
    case OPTION_FRAGMENT: status = htmlruns_set_fragment(converter, value); break;
    case OPTION_CSS: status = htmlruns_add_css(converter, value, strlen(value)); break;
    case OPTION_CSS_FILE: status = add_css_file(converter, value); break;
    default:
        if (!equals)
            fail_usage("--label takes NAME=SELECTOR; not '%s'", value);
        *equals = '\0';
        status = htmlruns_add_label(converter, value, equals + 1);
    }
    for (const struct option *option = long_options; status && option->name; option++)
        if (option->val == setting.option)
            fail_usage("--%s: %s", option->name, htmlruns_message(converter));
}

static void settle_defaults(struct options *options, const struct command_line *line)
{
    options->is_terminal = isatty(STDOUT_FILENO);
    options->format = line->format == AUTOMATIC ? default_format() : (enum format)line->format;
    options->colors = line->colors == AUTOMATIC ? default_colors(options->is_terminal)
                                                : (htmlruns_colors)line->colors;
    options->max_input = line->converter.max_input;
    options->layout = (htmlruns_layout_options){
        .width = line->width == AUTOMATIC ? default_width() : (unsigned)line->width,
        .links = line->links == HTMLRUNS_LINKS_BOTH && !options->is_terminal
                     ? HTMLRUNS_LINKS_FOOTNOTE
                     : (htmlruns_links)line->links,
        .plain = options->format == FORMAT_PLAIN};
}

void parse_options(struct options *options, int argc, char **argv)
{
    static char standard_input[] = "-", *no_files[] = {standard_input, NULL};
    struct converter_setting settings[argc + 1];
    struct command_line line = {{.max_input = HTMLRUNS_DEFAULT_MAX_INPUT, .allocator = big_memory},
                                settings,
                                0,
                                AUTOMATIC,
                                AUTOMATIC,
                                AUTOMATIC,
                                HTMLRUNS_LINKS_BOTH};
    *options = (struct options){.theme = *htmlruns_default_theme()};
    for (int option; (option = getopt_long(argc, argv, ":f:w:0h", long_options, NULL)) != -1;) {
        if (option == ':')
            fail_usage("%s needs a value", argv[optind - 1]);
        if (option == '?' && optopt && strncmp(argv[optind - 1], "--", 2) != 0)
            fail_usage("unknown option '-%c'", optopt);
        if (option == '?')
            fail_usage("unknown option '%s'", argv[optind - 1]);
        take_option(options, &line, option);
    }
    options->files = optind < argc ? argv + optind : no_files;
    settle_defaults(options, &line);
    options->converter = htmlruns_converter_new(&line.converter);
    for (size_t i = 0; i < line.setting_count; i++)
        apply_converter_setting(options->converter, settings[i]);
}
