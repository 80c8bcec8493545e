/* The properties of support/properties.h, on seeded tag soup and on every truncation of a page. */
#include "support/properties.h"
#include "support/examples.h"
#include "support/soup.h"

#include <stdlib.h>

static void soup_keeps_every_property(void **state)
{
    const char *setting = getenv("SOUP_SEEDS");
    uint64_t seeds = setting ? strtoull(setting, NULL, 10) : 20000;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        char html[LONGEST_SOUP];
        uint64_t random = seed;
        uint32_t choice = next_random(&random);
        const char *broken = check_pipeline(*state, html, make_soup(seed, html), choice);
        if (broken)
            fail_msg("seed %lu, choice %u: %s\n%s", (unsigned long)seed, choice % 1000, broken,
                     html);
    }
}

static void every_outside_link_has_a_readable_target(void **state)
{
    for (uint64_t seed = 0; seed < 10000; seed++) {
        char html[LONGEST_SOUP + 16] = "<a href=outer>";
        size_t length = strlen(html);
        length += make_soup(seed, html + length);
        /* A choice under 100 is a width, with the default options. */
        const char *broken = check_pipeline(*state, html, length, (uint32_t)(seed % 100));
        if (broken)
            fail_msg("seed %lu: %s\n%s", (unsigned long)seed, broken, html);
    }
}

static void a_cut_document_shows_the_text_before_the_cut(void **state)
{
    static const char html[] = "<!DOCTYPE html><style>b{color:red}</style><p title='x'>1 "
                               "<b>2</b><!-- c --><table><tr><td>3<td>4</table>"
                               "<script>x</script><ul><li><a href=u>5é</a></ul>&amp;6";
    htmlruns_text text = {0};
    for (size_t length = 0; length < sizeof html; length++) {
        assert_int_equal(htmlruns_convert(*state, html, length, &text), HTMLRUNS_OK);
        for (size_t i = 0; i < length; i++)
            if (html[i] >= '1' && html[i] <= '6')
                assert_non_null(strchr(text.utf8, html[i]));
    }
    htmlruns_text_free(&text);
}

static void nothing_is_kept_from_the_last_document(void **state)
{
    htmlruns_text text = {0};
    htmlruns_output warm = {0}, fresh = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        char html[LONGEST_SOUP];
        size_t length = make_soup(seed, html);
        htmlruns_converter *converter = htmlruns_converter_new(NULL);
        htmlruns_text own = {0};
        assert_false(htmlruns_convert(*state, html, length, &text) ||
                     htmlruns_write_json(&text, HTMLRUNS_BYTES, &warm));
        assert_false(htmlruns_convert(converter, html, length, &own) ||
                     htmlruns_write_json(&own, HTMLRUNS_BYTES, &fresh));
        assert_string_equal(warm.data, fresh.data);
        htmlruns_text_free(&own);
        htmlruns_converter_free(converter);
    }
    htmlruns_output_free(&warm);
    htmlruns_output_free(&fresh);
    htmlruns_text_free(&text);
}

int main(void)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(soup_keeps_every_property, converter),
        cmocka_unit_test_prestate(every_outside_link_has_a_readable_target, converter),
        cmocka_unit_test_prestate(a_cut_document_shows_the_text_before_the_cut, converter),
        cmocka_unit_test_prestate(nothing_is_kept_from_the_last_document, converter),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    htmlruns_converter_free(converter);
    return failed;
}
