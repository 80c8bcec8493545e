/* Limits, small stacks and threads. */
#include "support/examples.h"
#include "support/properties.h"
#include "support/soup.h"

#include <pthread.h>
#include <stdlib.h>

static char *repeated(const char *before, const char *unit, size_t times, const char *after)
{
    char *html = test_malloc(strlen(before) + times * strlen(unit) + strlen(after) + 1),
         *p = stpcpy(html, before);
    while (times--)
        p = stpcpy(p, unit);
    stpcpy(p, after);
    return html;
}

/* Frees the HTML. */
static void expect_status(htmlruns_options options, char *html, htmlruns_status expected,
                          const char *words)
{
    htmlruns_converter *converter = htmlruns_converter_new(&options);
    htmlruns_text text = {0};
    assert_int_equal(htmlruns_convert(converter, html, strlen(html), &text), expected);
    assert_non_null(strstr(htmlruns_message(converter), words));
    assert_int_equal(text.length == 0, expected != HTMLRUNS_OK);
    assert_int_equal(htmlruns_convert(converter, "a", 1, &text), HTMLRUNS_OK);
    assert_string_equal(text.utf8, "a");
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
    test_free(html);
}

static void each_limit_is_named_and_can_be_changed(void **state)
{
    (void)state;
    expect_status((htmlruns_options){.max_input = 9}, repeated("", "a", 10, ""),
                  HTMLRUNS_ERROR_INPUT_LIMIT, "input size limit");
    expect_status((htmlruns_options){0}, repeated("", "<div>", 30000, "a"),
                  HTMLRUNS_ERROR_DEPTH_LIMIT, "depth limit");
    expect_status((htmlruns_options){.max_depth = 40000}, repeated("", "<div>", 30000, "a"),
                  HTMLRUNS_OK, "no error");
    const char *reopened = "<p><a><b><i><u><s><tt><em><big><font><code>";
    expect_status((htmlruns_options){.max_work = 1}, repeated(reopened, "<p>a", 5000, ""),
                  HTMLRUNS_ERROR_WORK_LIMIT, "work limit");
    expect_status((htmlruns_options){0}, repeated(reopened, "<p>a", 5000, ""), HTMLRUNS_OK,
                  "no error");
}

static void null_is_refused_or_ignored(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_theme theme = *htmlruns_default_theme();
    htmlruns_text text = {0};
    htmlruns_output output = {0};
    htmlruns_decoded decoded;
    assert_int_equal(htmlruns_convert(converter, NULL, 0, &text), HTMLRUNS_OK);
    assert_int_equal(htmlruns_add_css(converter, NULL, 0), HTMLRUNS_OK);
    const htmlruns_status refused[] = {
        htmlruns_write_json(&text, HTMLRUNS_BYTES, NULL),
        htmlruns_write_json(NULL, HTMLRUNS_BYTES, &output),
        htmlruns_write_ansi(NULL, NULL, &output),
        htmlruns_write_plain(NULL, &output),
        htmlruns_write_view(converter, NULL, 1, HTMLRUNS_VIEW_HTML, false, &output),
        htmlruns_convert(converter, "a", 1, NULL),
        htmlruns_decode(converter, NULL, 1, NULL, &decoded),
        htmlruns_add_css(converter, NULL, 1),
        htmlruns_add_label(converter, NULL, "p"),
        htmlruns_add_label(converter, "name", NULL),
        htmlruns_theme_set(&theme, NULL)};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_int_equal(refused[i], HTMLRUNS_ERROR_ARGUMENT);
    assert_int_equal(htmlruns_convert(converter, NULL, 1, &text), HTMLRUNS_ERROR_ARGUMENT);
    htmlruns_text_free(NULL);
    htmlruns_output_free(NULL);
    htmlruns_converter_free(NULL);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
}

static void the_library_tells_its_version(void **state)
{
    (void)state;
    assert_string_equal(htmlruns_version(), HTMLRUNS_VERSION);
}

static void long_lists_of_siblings_stay_within_the_budget(void **state)
{
    (void)state;
    const char *sheet = "<style>p:nth-last-child(odd),h1~p,h2~p{color:red}</style><h1>h</h1>";
    expect_status((htmlruns_options){0}, repeated(sheet, "<p>some words", 100000, ""), HTMLRUNS_OK,
                  "no error");
}

static void nested_cells_are_charged_for_the_padding_that_they_share(void **state)
{
    (void)state;
    char *tables = repeated("", "<table><td>", 4000, "a"),
         *html = repeated(tables, "\u00a0", 100000, "");
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_to_ansi(html, strlen(html), 80, &output), HTMLRUNS_ERROR_WORK_LIMIT);
    htmlruns_output_free(&output);
    test_free(html);
    test_free(tables);
}

static void a_refused_output_is_not_begun(void **state)
{
    (void)state;
    char *link = repeated("<p><a href=", "u", 100000, ">"),
         *html = repeated(link, "a<b>b</b>", 1000, "");
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0};
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_convert(converter, html, strlen(html), &text), HTMLRUNS_OK);
    assert_int_equal(htmlruns_write_json(&text, HTMLRUNS_BYTES, &output),
                     HTMLRUNS_ERROR_WORK_LIMIT);
    assert_string_equal(output.data, "");
    htmlruns_output_free(&output);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
    test_free(html);
    test_free(link);
}

/* Returns a broken property, or NULL. */
static void *convert_on_thread(void *html)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_output output = {0};
    const char *broken = NULL;
    if (html &&
        (htmlruns_to_ansi(html, strlen(html), 80, &output) || !strchr(output.data, 'Q') ||
         htmlruns_write_view(converter, html, strlen(html), HTMLRUNS_VIEW_HTML, false, &output)))
        broken = "it converts";
    for (uint32_t seed = 0; !html && !broken && seed < 500; seed++) {
        char soup[LONGEST_SOUP];
        broken = check_pipeline(converter, soup, make_soup(seed, soup), seed * 7919);
    }
    htmlruns_output_free(&output);
    htmlruns_converter_free(converter);
    return (void *)broken;
}

static void run_on_two_small_stacks(char *html)
{
    pthread_attr_t attributes;
    pthread_t threads[2];
    assert_false(pthread_attr_init(&attributes) ||
                 pthread_attr_setstacksize(&attributes, 128 << 10));
    for (int i = 0; i < 2; i++)
        assert_false(pthread_create(&threads[i], &attributes, convert_on_thread, html));
    for (int i = 0; i < 2; i++) {
        void *broken;
        assert_false(pthread_join(threads[i], &broken));
        assert_string_equal(broken ? broken : "", "");
    }
    pthread_attr_destroy(&attributes);
    test_free(html);
}

static void deep_documents_convert_on_a_small_stack(void **state)
{
    (void)state;
    run_on_two_small_stacks(repeated("", "<div><font>", 4000, "Q"));
    run_on_two_small_stacks(repeated("", "<table border=1><tr><td>a<td>", 3000, "Q"));
    run_on_two_small_stacks(repeated("", "<ul><li><blockquote>", 3000, "Q"));
    run_on_two_small_stacks(repeated("<math>", "<msqrt>", 3000, "<mi>Q"));
    run_on_two_small_stacks(repeated("<style>", ":not(", 9000, "{}</style>Q"));
    run_on_two_small_stacks(repeated("<style>", "@media (((a))){", 9000, "</style>Q"));
    run_on_two_small_stacks(repeated("<p style='color:", "var(--a,", 9000, "'>Q"));
}

static void converters_share_nothing_between_threads(void **state)
{
    (void)state;
    run_on_two_small_stacks(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_named_and_can_be_changed),
        cmocka_unit_test(null_is_refused_or_ignored),
        cmocka_unit_test(the_library_tells_its_version),
        cmocka_unit_test(long_lists_of_siblings_stay_within_the_budget),
        cmocka_unit_test(nested_cells_are_charged_for_the_padding_that_they_share),
        cmocka_unit_test(a_refused_output_is_not_begun),
        cmocka_unit_test(deep_documents_convert_on_a_small_stack),
        cmocka_unit_test(converters_share_nothing_between_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
