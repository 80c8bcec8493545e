/* The command's options, and what each one sets. */
#include "cli/options.h"

#include "cli/arguments.h"
#include "cli/big_memory.h"
#include "cli/messages.h"
#include "cli/reader.h"
#include "cli/stdout.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { AUTOMATIC = -1, READABLE_WIDTH = 100, WIDEST = 65535, LARGEST_LIMIT = 1 << 30 };

static const char *complaint(const struct options *options, htmlruns_status status)
{
    return status ? htmlruns_message(options->converter) : NULL;
}

static const char *take_theme(struct options *options, char *setting)
{
    static const char prefix[] = "label:";
    if (strncmp(setting, prefix, strlen(prefix)) != 0) {
        if (htmlruns_theme_set(&options->theme, setting))
            fail_usage("--theme: unknown role or style in '%s'", setting);
    } else if (htmlruns_theme_set_label(&options->theme, options->converter,
                                        setting + strlen(prefix))) {
        fail_usage("--theme: unknown style, or no such --label, in '%s'", setting);
    }
    options->layout.concealed = options->theme.concealed;
    return NULL;
}

/* Mail clients pass an empty one for a part that declares none. */
static const char *take_charset(struct options *options, char *label)
{
    options->charset = *label ? label : NULL;
    return NULL;
}

static const char *take_base_url(struct options *options, char *url)
{
    return complaint(options, htmlruns_set_base_url(options->converter, url));
}

static const char *take_fragment(struct options *options, char *context)
{
    return complaint(options, htmlruns_set_fragment(options->converter, context));
}

static const char *take_select(struct options *options, char *selector)
{
    return complaint(options, htmlruns_set_selection(options->converter, selector));
}

static const char *take_css(struct options *options, char *css)
{
    return complaint(options, htmlruns_add_css(options->converter, css, strlen(css)));
}

static const char *take_css_file(struct options *options, char *path)
{
    struct reader reader;
    htmlruns_string css;
    htmlruns_decoded decoded;
    errno = EFBIG;
    if (!open_reader(&reader, path) ||
        read_document(&reader, false, HTMLRUNS_DEFAULT_MAX_INPUT, &css) != READ_DOCUMENT)
        fail_usage("--css-file: %s: %s", path, strerror(errno));
    htmlruns_status status =
        htmlruns_decode(options->converter, css.data, css.length, "utf-8", &decoded);
    close_reader(&reader);
    if (decoded.errors)
        report("%s: warning: not all of it is valid %s", path, decoded.encoding);
    return complaint(options,
                     status ? status
                            : htmlruns_add_css(options->converter, decoded.utf8, decoded.length));
}

static const char *take_label(struct options *options, char *label)
{
    char *equals = strchr(label, '=');
    if (!equals)
        fail_usage("--label takes NAME=SELECTOR; not '%s'", label);
    *equals = '\0';
    return complaint(options, htmlruns_add_label(options->converter, label, equals + 1));
}

/* clang-format off */
static const struct choice
    formats[] = {{"ansi", FORMAT_ANSI}, {"plain", FORMAT_PLAIN}, {"json", FORMAT_JSON},
                 {"markdown", FORMAT_MARKDOWN}, {"layout-json", FORMAT_LAYOUT_JSON},
                 {"tokens", FORMAT_VIEW + HTMLRUNS_VIEW_TOKENS}, {"trace", FORMAT_VIEW + HTMLRUNS_VIEW_TRACE},
                 {"tree", FORMAT_VIEW + HTMLRUNS_VIEW_TREE}, {"html", FORMAT_VIEW + HTMLRUNS_VIEW_HTML}, {0}},
    depths[] = {{"auto", AUTOMATIC}, {"none", HTMLRUNS_COLORS_NONE}, {"16", HTMLRUNS_COLORS_16},
                {"256", HTMLRUNS_COLORS_256}, {"truecolor", HTMLRUNS_COLORS_TRUE}, {0}},
    link_modes[] = {{"auto", AUTOMATIC}, {"hyperlink", HTMLRUNS_LINKS_HYPERLINK},
                    {"footnote", HTMLRUNS_LINKS_FOOTNOTE}, {"inline", HTMLRUNS_LINKS_INLINE},
                    {"none", HTMLRUNS_LINKS_NONE}, {0}},
    image_modes[] = {{"alt", HTMLRUNS_IMAGES_ALT}, {"full", HTMLRUNS_IMAGES_FULL}, {"none", HTMLRUNS_IMAGES_NONE}, {0}},
    quote_modes[] = {{"show", HTMLRUNS_QUOTES_SHOW}, {"fold", HTMLRUNS_QUOTES_FOLD}, {0}},
    overflows[] = {{"keep", HTMLRUNS_OVERFLOW_KEEP}, {"break", HTMLRUNS_OVERFLOW_BREAK}, {0}},
    units[] = {{"codepoints", HTMLRUNS_CODEPOINTS}, {"bytes", HTMLRUNS_BYTES}, {"utf16", HTMLRUNS_UTF16}, {0}};

#define OPTIONS(ROW) \
    ROW(FORMAT,          "format", 'f', AUTOMATIC, .choices = formats) \
    ROW(WIDTH,           "width", 'w', AUTOMATIC, .most = WIDEST) \
    ROW(MAX_WIDTH,       "max-width", .initial = READABLE_WIDTH, .least = 1, .most = WIDEST) \
    ROW(OVERFLOW,        "overflow", .initial = HTMLRUNS_OVERFLOW_KEEP, .choices = overflows) \
    ROW(MAX_LINES,       "max-lines", .least = 1, .most = LARGEST_LIMIT) \
    ROW(COLOR,           "color", .initial = AUTOMATIC, .choices = depths) \
    ROW(LINKS,           "links", .initial = AUTOMATIC, .choices = link_modes) \
    ROW(TEXT_MARKS,      "text-marks") \
    ROW(IMAGES,          "images", .initial = HTMLRUNS_IMAGES_ALT, .choices = image_modes) \
    ROW(READER,          "reader") \
    ROW(SELECT,          "select", .take = take_select) \
    ROW(QUOTES,          "quotes", .initial = HTMLRUNS_QUOTES_SHOW, .choices = quote_modes) \
    ROW(THEME,           "theme", .take = take_theme) \
    ROW(OFFSETS,         "offsets", .initial = HTMLRUNS_CODEPOINTS, .choices = units) \
    ROW(PENS,            "pens") \
    ROW(DATA_IMAGES,     "data-images") \
    ROW(CHARSET,         "charset", .take = take_charset) \
    ROW(BASE_URL,        "base-url", .take = take_base_url) \
    ROW(FRAGMENT,        "fragment", .take = take_fragment) \
    ROW(XHTML,           "xhtml") \
    ROW(INCOMPLETE,      "incomplete") \
    ROW(NUL,             "null", '0') \
    ROW(CSS,             "css", .take = take_css) \
    ROW(CSS_FILE,        "css-file", .take = take_css_file) \
    ROW(NO_DOCUMENT_CSS, "no-document-css") \
    ROW(LABEL,           "label", .take = take_label) \
    ROW(MAX_INPUT,       "max-input", .initial = HTMLRUNS_DEFAULT_MAX_INPUT, .least = 1, .most = LARGEST_LIMIT) \
    ROW(MAX_DEPTH,       "max-depth", .least = 1, .most = LARGEST_LIMIT) \
    ROW(MAX_WORK,        "max-work", .least = 1, .most = LARGEST_LIMIT) \
    ROW(HELP,            "help", 'h') \
    ROW(VERSION,         "version")
/* clang-format on */

#define OPTION_INDEX(id, ...) OPTION_##id,
#define OPTION_RULE(id, ...) {.name = __VA_ARGS__},
enum { OPTIONS(OPTION_INDEX) OPTION_COUNT };
static const struct option_rule rules[] = {OPTIONS(OPTION_RULE)};

static _Noreturn void print_and_exit(const char *text)
{
    print_string(text);
    flush_output();
    exit(EXIT_SUCCESS);
}

static void settle_output(struct options *options, const int *value)
{
    options->is_terminal = isatty(STDOUT_FILENO);
    int format = value[OPTION_FORMAT] == AUTOMATIC ? (int)default_format() : value[OPTION_FORMAT];
    options->format = format < FORMAT_VIEW ? (enum format)format : FORMAT_VIEW;
    options->view = (htmlruns_view)(format - (int)options->format);
    options->ansi.theme = &options->theme;
    options->ansi.colors = value[OPTION_COLOR] == AUTOMATIC ? default_colors(options->is_terminal)
                                                            : (htmlruns_colors)value[OPTION_COLOR];
    options->unit = (htmlruns_unit)value[OPTION_OFFSETS];
    options->has_pens = value[OPTION_PENS];
    options->theme = *htmlruns_default_theme();
    options->layout = (htmlruns_layout_options){
        .width = value[OPTION_WIDTH] == AUTOMATIC ? default_width((unsigned)value[OPTION_MAX_WIDTH])
                                                  : (unsigned)value[OPTION_WIDTH],
        .links = value[OPTION_LINKS] == AUTOMATIC ? default_links(options->is_terminal)
                                                  : (htmlruns_links)value[OPTION_LINKS],
        .plain = options->format == FORMAT_PLAIN,
        .text_marks = value[OPTION_TEXT_MARKS],
        .overflow = (htmlruns_overflow)value[OPTION_OVERFLOW],
        .max_lines = (unsigned)value[OPTION_MAX_LINES]};
}

static void settle_input(struct options *options, const int *value)
{
    options->splits_at_nul = value[OPTION_NUL];
    options->is_xhtml = value[OPTION_XHTML];
    options->max_input = (size_t)value[OPTION_MAX_INPUT];
    options->converter = htmlruns_converter_new(
        &(htmlruns_options){.max_input = options->max_input,
                            .max_depth = (size_t)value[OPTION_MAX_DEPTH],
                            .max_work = (size_t)value[OPTION_MAX_WORK],
                            .ignore_document_css = value[OPTION_NO_DOCUMENT_CSS],
                            .allocator = big_memory});
    htmlruns_set_reader(options->converter, value[OPTION_READER]);
    htmlruns_set_quotes(options->converter, (htmlruns_quotes)value[OPTION_QUOTES]);
    htmlruns_set_images(options->converter, (htmlruns_images)value[OPTION_IMAGES]);
    htmlruns_set_data_images(options->converter, value[OPTION_DATA_IMAGES]);
}

static void take_text(struct options *options, struct text_argument argument)
{
    const char *fault = argument.rule->take(options, argument.text);
    if (fault)
        fail_usage("--%s: %s", argument.rule->name, fault);
}

void parse_options(struct options *options, int argc, char **argv)
{
    static char standard_input[] = "-", *no_files[] = {standard_input, NULL};
    int value[OPTION_COUNT];
    struct text_argument texts[argc + 1];
    struct arguments arguments = {.values = value, .texts = texts};
    read_arguments(&arguments, rules, OPTION_COUNT, argc, argv);
    if (value[OPTION_HELP] || value[OPTION_VERSION])
        print_and_exit(value[OPTION_HELP] ? help_text : "html2ansi " HTMLRUNS_VERSION "\n");
    *options = (struct options){.files = *arguments.operands ? arguments.operands : no_files};
    settle_output(options, value);
    settle_input(options, value);
    /* A theme may name a label that is given after it. */
    for (int is_theme = 0; is_theme <= 1; is_theme++)
        for (size_t i = 0; i < arguments.text_count; i++)
            if ((texts[i].rule == &rules[OPTION_THEME]) == is_theme)
                take_text(options, texts[i]);
    /* Only now, since a CSS file is whole. */
    htmlruns_set_incomplete(options->converter, value[OPTION_INCOMPLETE]);
    if (options->charset && !htmlruns_encoding_name(options->charset))
        report("warning: ignoring --charset '%s', which is not a known encoding", options->charset);
}
