/* The library's own tables of clusters and widths agree with utf8proc, and its two ways to measure
 * with each other. */
#include "support/examples.h"
#include "support/soup.h"

#include <utf8proc.h>

static size_t encode(int32_t c, char *out)
{
    return (size_t)utf8proc_encode_char(c, (uint8_t *)out);
}

static void indic_characters_have_their_widths(void **state)
{
    (void)state;
    for (int32_t c = 0x900; c < 0x1000; c++) {
        char text[4];
        const utf8proc_property_t *property = utf8proc_get_property(c);
        if (property->category != UTF8PROC_CATEGORY_CN)
            assert_int_equal(htmlruns_width(text, encode(c, text), NULL),
                             property->category == UTF8PROC_CATEGORY_MC ? 1 : property->charwidth);
    }
}

static unsigned one_column(void *context, const char *cluster, size_t length)
{
    (void)context;
    (void)cluster;
    (void)length;
    return 1;
}

/* A character or two of each class. */
static const int32_t characters[] = {0xe9,   0x301,  0x600,   0xe01,   0xe31,   0xe33,  0x915,
                                     0x93e,  0x1100, 0x1161,  0x11a8,  0xac00,  0xac01, 0x200d,
                                     0x2764, 0xfe0f, 0x1f1eb, 0x1f3fd, 0x1f468, 0x6f22};

static size_t random_word(uint64_t *seed, char *text, size_t *clusters)
{
    size_t length = 0;
    int32_t previous = 0, state = 0;
    *clusters = 0;
    for (int i = 0; i < 5; i++) {
        int32_t c = characters[next_random(seed) % (sizeof characters / sizeof *characters)];
        *clusters += utf8proc_grapheme_break_stateful(previous, c, &state);
        length += encode(previous = c, text + length);
    }
    return length;
}

static void clusters_are_those_of_the_standard(void **state)
{
    (void)state;
    const htmlruns_layout_options counting = {.measure = one_column};
    for (uint64_t seed = 0, left = 50000; left; left--) {
        char text[32];
        size_t clusters, length = random_word(&seed, text, &clusters);
        assert_int_equal(htmlruns_width(text, length, &counting), clusters);
    }
}

static void a_line_is_as_wide_as_its_clusters(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0}, page = {0};
    for (uint64_t seed = 0, left = 20000; left; left--) {
        char plain[128];
        size_t clusters, length = 0;
        for (int i = 0; i < 4; i++)
            length += random_word(&seed, plain + length, &clusters);
        htmlruns_layout_options options = {.width = 2 + (unsigned)left % 20};
        assert_false(htmlruns_convert_plain(converter, plain, length, &text) ||
                     htmlruns_layout(&text, &options, &page));
        for (const htmlruns_line *line = page.lines; line < page.lines + page.line_count; line++) {
            assert_int_equal(line->width, htmlruns_width(page.utf8 + line->start,
                                                         line->end - line->start, NULL));
            assert_true(line->width <= options.width);
        }
    }
    htmlruns_text_free(&page);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(indic_characters_have_their_widths),
        cmocka_unit_test(clusters_are_those_of_the_standard),
        cmocka_unit_test(a_line_is_as_wide_as_its_clusters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
