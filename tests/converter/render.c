/* htmlruns_render() gives the bytes of a layout and a writer, across the parts that it drains. */
#include "support/examples.h"

#include <stdio.h>

enum { SECTIONS = 2000, LONGEST_SECTION = 400, SMALLEST_LONG_RESULT = 100000 };

/* The sections differ in length, so that a part ends at every kind of line. */
static void convert_long_document(htmlruns_text *text)
{
    static char html[SECTIONS * LONGEST_SECTION];
    size_t length = 0;
    for (int i = 0; i < SECTIONS; i++)
        length +=
            (size_t)snprintf(html + length, LONGEST_SECTION,
                             "<h2>Part %d</h2><blockquote><p>%.*s<ol><li><a "
                             "href=https://example.org/%d>a link</a><li></ol></blockquote>"
                             "<table><tr><th>a<th>b<tr><td>1<td><b>two "
                             "words</b></table><pre>x\n\n\ny</pre>https://example.org/bare/url",
                             i, i % 47, "Some <i>words that are long enough</i> to wrap.", i % 300);
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    assert_int_equal(htmlruns_convert(converter, html, length, text), HTMLRUNS_OK);
    htmlruns_converter_free(converter);
}

static void a_long_text_has_the_bytes_of_two_calls(void **state)
{
    (void)state;
    htmlruns_text text = {0}, laid_out = {0};
    htmlruns_output expected = {0}, rendered = {0};
    htmlruns_theme theme = *htmlruns_default_theme();
    assert_int_equal(htmlruns_theme_set(&theme, "text=green"), HTMLRUNS_OK);
    convert_long_document(&text);
    for (unsigned choice = 0; choice < 30; choice++) {
        htmlruns_layout_options layout = {
            .width = choice * 7, .links = (htmlruns_links)(choice % 5), .plain = choice % 3 == 0};
        htmlruns_ansi_options ansi = {.theme = choice % 2 ? &theme : NULL};
        assert_int_equal(htmlruns_layout(&text, &layout, &laid_out), HTMLRUNS_OK);
        assert_true(laid_out.length > SMALLEST_LONG_RESULT);
        assert_int_equal(layout.plain ? htmlruns_write_plain(&laid_out, &expected)
                                      : htmlruns_write_ansi(&laid_out, &ansi, &expected),
                         HTMLRUNS_OK);
        assert_int_equal(htmlruns_render(&text, &layout, &ansi, &rendered), HTMLRUNS_OK);
        assert_string_equal(rendered.data, expected.data);
    }
    assert_int_equal(htmlruns_render(&laid_out, NULL, NULL, &rendered), HTMLRUNS_ERROR_ARGUMENT);
    htmlruns_output_free(&rendered);
    htmlruns_output_free(&expected);
    htmlruns_text_free(&laid_out);
    htmlruns_text_free(&text);
}

static void marks_survive_without_their_styles(void **state)
{
    (void)state;
    static const char html[] = "<blockquote><s>80</s> 60</blockquote>";
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0}, laid_out = {0};
    assert_int_equal(htmlruns_convert(converter, html, strlen(html), &text), HTMLRUNS_OK);
    assert_false(htmlruns_layout(&text, &(htmlruns_layout_options){.text_marks = true}, &laid_out));
    assert_string_equal(laid_out.utf8, "> ~~80~~ 60");
    htmlruns_text_free(&laid_out);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
}

static void a_missing_text_or_output_is_an_error(void **state)
{
    (void)state;
    htmlruns_text text = {0};
    htmlruns_output output = {0};
    assert_int_equal(htmlruns_layout(NULL, NULL, &text), HTMLRUNS_ERROR_ARGUMENT);
    assert_int_equal(htmlruns_layout(&text, NULL, NULL), HTMLRUNS_ERROR_ARGUMENT);
    assert_int_equal(htmlruns_render(NULL, NULL, NULL, &output), HTMLRUNS_ERROR_ARGUMENT);
    assert_int_equal(htmlruns_to_ansi("a", 1, 0, NULL), HTMLRUNS_ERROR_ARGUMENT);
}

static bool refuse_second_piece(void *context, const char *bytes, size_t length)
{
    (void)bytes;
    (void)length;
    return ++*(int *)context < 2;
}

static void a_write_function_can_stop_it(void **state)
{
    (void)state;
    int pieces = 0;
    htmlruns_text text = {0};
    htmlruns_output output = {refuse_second_piece, &pieces};
    convert_long_document(&text);
    assert_int_equal(htmlruns_render(&text, NULL, NULL, &output), HTMLRUNS_ERROR_WRITE);
    assert_int_equal(pieces, 2);
    htmlruns_output_free(&output);
    htmlruns_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_text_has_the_bytes_of_two_calls),
        cmocka_unit_test(marks_survive_without_their_styles),
        cmocka_unit_test(a_missing_text_or_output_is_an_error),
        cmocka_unit_test(a_write_function_can_stop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
