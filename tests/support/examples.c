/* Runs tables of examples through cmocka. Every text made on the way is checked for the properties.
 */
#include "support/examples.h"

#include "support/properties.h"

#include <stdio.h>

enum { MOST_EXAMPLES = 128, LONGEST_RESULT = 4096 };

struct example_run {
    const struct example *example;
    renderer render;
};

static void run_example(void **state)
{
    const struct example_run *run = *state;
    char result[LONGEST_RESULT] = "";
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    run->render(run->example, converter, result, sizeof result);
    htmlruns_converter_free(converter);
    assert_string_equal(result, run->example->expected);
}

int run_examples(const char *group, const struct example *examples, size_t count, renderer render)
{
    struct example_run runs[MOST_EXAMPLES];
    struct CMUnitTest tests[MOST_EXAMPLES];
    if (count > MOST_EXAMPLES)
        return 1;
    for (size_t i = 0; i < count; i++) {
        runs[i] = (struct example_run){&examples[i], render};
        tests[i] = (struct CMUnitTest){examples[i].name, run_example, .initial_state = &runs[i]};
    }
    return _cmocka_run_group_tests(group, tests, count, NULL, NULL);
}

__attribute__((format(printf, 3, 4))) static void append(char *result, size_t size,
                                                         const char *format, ...)
{
    va_list arguments;
    size_t length = strlen(result);
    va_start(arguments, format);
    (void)vsnprintf(result + length, size - length, format, arguments);
    va_end(arguments);
}

static void assert_unbroken(const char *broken)
{
    assert_string_equal(broken ? broken : "", "");
}

static htmlruns_text convert_example(const struct example *example, htmlruns_converter *converter)
{
    htmlruns_text text = {0};
    assert_int_equal(htmlruns_convert(converter, example->html, strlen(example->html), &text),
                     HTMLRUNS_OK);
    assert_unbroken(check_text(&text));
    return text;
}

static void describe_style(const htmlruns_text *text, const htmlruns_run *run, char *out,
                           size_t size)
{
    static const char *const flags[] = {"bold", "italic", "underline", "strike", "code",
                                        "mark", "sup",    "sub",       "gen",    "button"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
        if (run->style.flags >> i & 1)
            append(out, size, ",%s", flags[i]);
    if (run->style.color)
        append(out, size, ",#%06x", run->style.color & 0xffffff);
    if (run->style.background)
        append(out, size, ",on #%06x", run->style.background & 0xffffff);
    if (run->style.link)
        append(out, size, ",>%s", htmlruns_run_href(text, run));
    if (run->style.image)
        append(out, size, ",src %s", text->images[run->style.image - 1].data);
    for (size_t i = 0; i < text->label_count; i++)
        if (run->style.labels >> i & 1)
            append(out, size, ",@%s", text->labels[i].data);
}

void as_runs(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size)
{
    const char *setting = example->setting ? example->setting : "";
    char name[32];
    if (strncmp(setting, "base=", 5) == 0)
        assert_int_equal(htmlruns_set_base_url(converter, setting + 5), HTMLRUNS_OK);
    else if (sscanf(setting, "@%31[a-z]=", name) == 1)
        assert_int_equal(htmlruns_add_label(converter, name, strchr(setting, '=') + 1),
                         HTMLRUNS_OK);
    else
        assert_int_equal(htmlruns_add_css(converter, setting, strlen(setting)), HTMLRUNS_OK);
    htmlruns_text text = convert_example(example, converter);
    for (size_t i = 0; i < text.run_count; i++) {
        const htmlruns_run *run = &text.runs[i];
        char style[256] = "";
        describe_style(&text, run, style, sizeof style);
        if (*style)
            append(result, size, "{%s|", style + 1);
        append(result, size, "%.*s%s", (int)(run->end - run->start), text.utf8 + run->start,
               *style ? "}" : "");
    }
    htmlruns_text_free(&text);
}

static int choice_in(const struct example *example, const char *const *words, int otherwise)
{
    for (int i = 0; example->setting && words[i]; i++)
        if (strstr(example->setting, words[i]))
            return i;
    return otherwise;
}

static htmlruns_text lay_out_example(const struct example *example, htmlruns_converter *converter,
                                     bool plain)
{
    static const char *const modes[] = {"footnote", "hyperlink", "both", "inline", NULL};
    htmlruns_layout_options options = {
        .width = example->width,
        .links = (htmlruns_links)choice_in(example, modes, HTMLRUNS_LINKS_NONE),
        .plain = plain};
    htmlruns_text text = convert_example(example, converter), laid_out = {0};
    assert_int_equal(htmlruns_layout(&text, &options, &laid_out), HTMLRUNS_OK);
    assert_unbroken(check_layout(&text, &laid_out, &options));
    htmlruns_text_free(&text);
    return laid_out;
}

void as_plain(const struct example *example, htmlruns_converter *converter, char *result,
              size_t size)
{
    htmlruns_text laid_out = lay_out_example(example, converter, true);
    append(result, size, "%s", laid_out.utf8);
    htmlruns_text_free(&laid_out);
}

void as_ansi(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size)
{
    static const char *const depths[] = {"256", "no colour", "16", NULL};
    htmlruns_theme theme = *htmlruns_default_theme();
    htmlruns_ansi_options options = {
        .colors = (htmlruns_colors)choice_in(example, depths, HTMLRUNS_COLORS_TRUE),
        .theme = &theme};
    if (example->setting && strchr(example->setting, '='))
        assert_int_equal(htmlruns_theme_set(&theme, example->setting), HTMLRUNS_OK);
    htmlruns_text laid_out = lay_out_example(example, converter, false);
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_write_ansi(&laid_out, &options, &output), HTMLRUNS_OK);
    for (const char *p = output.data; *p; p++)
        append(result, size, "%.*s", *p == '\x1b' ? 3 : 1, *p == '\x1b' ? "␛" : p);
    htmlruns_output_free(&output);
    htmlruns_text_free(&laid_out);
}

void as_json(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size)
{
    htmlruns_text text = convert_example(example, converter);
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_write_json(&text, HTMLRUNS_CODEPOINTS, &output), HTMLRUNS_OK);
    for (const char *p = strstr(output.data, example->setting ? example->setting : "");
         p && *p != '\n'; p++)
        append(result, size, "%c", *p == '"' ? '\'' : *p);
    htmlruns_output_free(&output);
    htmlruns_text_free(&text);
}

void as_html(const struct example *example, htmlruns_converter *converter, char *result,
             size_t size)
{
    static const char opening[] = "<html><head></head><body>", closing[] = "</body></html>";
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_set_fragment(converter, example->setting), HTMLRUNS_OK);
    assert_int_equal(htmlruns_write_view(converter, example->html, strlen(example->html),
                                         HTMLRUNS_VIEW_HTML, false, &output),
                     HTMLRUNS_OK);
    if (strncmp(output.data, opening, strlen(opening)) == 0)
        append(result, size, "%.*s", (int)(output.length - strlen(opening) - strlen(closing)),
               output.data + strlen(opening));
    else
        append(result, size, "%s", output.data);
    htmlruns_output_free(&output);
}
