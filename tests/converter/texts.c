/* What an app does with a text of its own: shrinking it, restyling it, and making one of plain
 * text. */
#include "support/examples.h"
#include "support/properties.h"
#include "support/soup.h"

#include <stdlib.h>

enum { SEEDS = 400, HIT = 1 << 30 };

static const htmlruns_layout_options narrow = {.width = 30, .links = HTMLRUNS_LINKS_BOTH};

static htmlruns_text converted(const char *html, size_t length)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0};
    assert_int_equal(htmlruns_add_label(converter, "any", "a, b, td"), HTMLRUNS_OK);
    assert_int_equal(htmlruns_convert(converter, html, length, &text), HTMLRUNS_OK);
    htmlruns_converter_free(converter);
    return text;
}

static htmlruns_text converted_soup(uint64_t seed)
{
    char soup[LONGEST_SOUP];
    return converted(soup, make_soup(seed, soup));
}

/* Frees both. */
static void expect_same_output(htmlruns_output *first, htmlruns_output *second)
{
    assert_string_equal(first->data, second->data);
    htmlruns_output_free(first);
    htmlruns_output_free(second);
}

static void a_shrunk_text_is_the_same_text(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        htmlruns_text texts[2] = {converted_soup(seed), converted_soup(seed)}, pages[2] = {{0}};
        htmlruns_output json[2] = {{0}}, layout[2] = {{0}}, ansi[2] = {{0}};
        for (int i = 0; i < 2; i++) {
            assert_false(i && htmlruns_text_shrink(&texts[i]));
            assert_false(htmlruns_layout(&texts[i], &narrow, &pages[i]));
            assert_false(i && htmlruns_text_shrink(&pages[i]));
            assert_false(htmlruns_write_json(&texts[i], HTMLRUNS_UTF16, &json[i]));
            assert_false(
                htmlruns_write_layout_json(&pages[i], &texts[i], HTMLRUNS_UTF16, &layout[i]));
            assert_false(htmlruns_write_ansi(&pages[i], NULL, &ansi[i]));
            assert_false(htmlruns_layout(&texts[i], NULL, &pages[i]));
            htmlruns_text_free(&texts[i]);
            htmlruns_text_free(&pages[i]);
        }
        expect_same_output(&json[0], &json[1]);
        expect_same_output(&layout[0], &layout[1]);
        expect_same_output(&ansi[0], &ansi[1]);
    }
}

static size_t character_start(const htmlruns_text *text, size_t offset)
{
    while ((text->utf8[offset] & 0xc0) == 0x80)
        offset--;
    return offset;
}

static void restyling_changes_its_range_and_can_be_undone(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        htmlruns_text text = converted_soup(seed), page = {0};
        htmlruns_output before = {0}, after = {0};
        size_t end = character_start(&text, seed * 7919 % (text.length + 1)),
               start = character_start(&text, end * (seed % 8) / 7);
        assert_false(seed % 2 && htmlruns_text_shrink(&text));
        assert_false(htmlruns_write_json(&text, HTMLRUNS_BYTES, &before));
        assert_false(htmlruns_restyle(&text, start, end, &(htmlruns_change){.add_labels = HIT}));
        for (size_t at = 0; at < text.length; at++)
            assert_int_equal(htmlruns_run_at(&text, at)->style.labels >= HIT,
                             at >= start && at < end);
        assert_false(htmlruns_layout(&text, &narrow, &page));
        assert_null(check_layout(&text, &page, &narrow));
        assert_false(htmlruns_write_json(&text, HTMLRUNS_BYTES, &after));
        assert_false(
            htmlruns_restyle(&text, 0, text.length, &(htmlruns_change){.remove_labels = HIT}));
        assert_false(htmlruns_write_json(&text, HTMLRUNS_BYTES, &after));
        expect_same_output(&before, &after);
        htmlruns_text_free(&text);
        htmlruns_text_free(&page);
    }
}

static void a_restyled_range_shows_on_each_of_its_lines(void **state)
{
    (void)state;
    htmlruns_text text = converted("<p>ab cd<p>é", 13);
    htmlruns_output output = {0};
    htmlruns_change reverse = {.add = HTMLRUNS_REVERSE};
    assert_int_equal(htmlruns_restyle(&text, 0, text.length - 1, &reverse),
                     HTMLRUNS_ERROR_ARGUMENT);
    assert_int_equal(htmlruns_restyle(&text, 0, text.length + 1, &reverse),
                     HTMLRUNS_ERROR_ARGUMENT);
    assert_false(htmlruns_restyle(&text, 1, text.length, &reverse));
    assert_false(htmlruns_render(&text, &(htmlruns_layout_options){.width = 2}, NULL, &output));
    assert_string_equal(output.data, "a\x1b[7mb\x1b[0m\n\x1b[7mcd\x1b[0m\n\n\x1b[7mé\x1b[0m\n");
    htmlruns_output_free(&output);
    htmlruns_text_free(&text);
}

static void as_wrapped_plain_text(const struct example *example, htmlruns_converter *converter,
                                  char *result, size_t size)
{
    htmlruns_text text = {0}, page = {0};
    assert_false(htmlruns_convert_plain(converter, example->html, strlen(example->html), &text));
    assert_false(
        htmlruns_layout(&text, &(htmlruns_layout_options){.width = example->width}, &page));
    assert_true(page.length < size);
    memcpy(result, page.utf8, page.length + 1);
    htmlruns_text_free(&text);
    htmlruns_text_free(&page);
}

/* clang-format off */
static const struct example plain_text[] = {
    {"markup is text", "<b>&amp;", "<b>&amp;"},
    {"nothing gives nothing", "", ""},
    {"white space is kept", "a  b\n\n c", "a  b\n\n c"},
    {"it wraps at words", "one two three", "one two\nthree", 9},
    {"each kind of line end is one newline", "a\r\nb\rc\fd", "a\nb\nc\nd"},
    {"controls and bad bytes do not pass", "a\x1b[1m\xff", "a[1m\xef\xbf\xbd"},
};
/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shrunk_text_is_the_same_text),
        cmocka_unit_test(restyling_changes_its_range_and_can_be_undone),
        cmocka_unit_test(a_restyled_range_shows_on_each_of_its_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           RUN_EXAMPLES(plain_text, as_wrapped_plain_text);
}
