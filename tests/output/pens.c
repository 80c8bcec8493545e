/* The looks that a theme gives to sizes, tokens of code and labels. */
#include "support/examples.h"

enum { GREEN = HTMLRUNS_PALETTE | 2, RED = HTMLRUNS_RGB | 0xcc0000 };

static void sizes_and_tokens_have_looks(void **state)
{
    (void)state;
    static const struct {
        htmlruns_style style;
        uint32_t flags;
        htmlruns_color color;
    } cases[] = {
        {{.size = 150}, HTMLRUNS_BOLD},
        {{.size = 125}},
        {{.size = 75}, HTMLRUNS_DIM},
        {{.size = 75, .color = RED}, 0, RED},
        {{.size = 83, .flags = HTMLRUNS_SUP}},
        {{.size = 67, .level = 6}, HTMLRUNS_BOLD, HTMLRUNS_PALETTE | 5},
        {{.token = HTMLRUNS_ROLE_STRING}, 0, GREEN},
        {{.token = HTMLRUNS_ROLE_STRING, .color = RED}, 0, RED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        htmlruns_pen pen = htmlruns_pen_for(
            &cases[i].style, &(htmlruns_ansi_options){.colors = HTMLRUNS_COLORS_TRUE});
        assert_int_equal(pen.flags, cases[i].flags);
        assert_int_equal(pen.color, cases[i].color);
    }
}

static void a_label_is_themed_by_its_name(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_theme theme = *htmlruns_default_theme();
    assert_false(htmlruns_add_label(converter, "a", "a") ||
                 htmlruns_add_label(converter, "b", "b"));
    assert_false(htmlruns_theme_set_label(&theme, converter, "b=green,no-bold,conceal"));
    assert_true(htmlruns_theme_set_label(&theme, converter, "a=conceal,pink"));
    assert_true(htmlruns_theme_set_label(&theme, converter, "c=bold"));
    assert_true(htmlruns_theme_set(&theme, "link=conceal"));
    assert_int_equal(theme.concealed, 2);
    htmlruns_style style = {.flags = HTMLRUNS_BOLD, .labels = 2, .color = RED};
    htmlruns_pen pen = htmlruns_pen_for(&style, &(htmlruns_ansi_options){.theme = &theme});
    assert_int_equal(pen.flags, 0);
    assert_int_equal(pen.color, GREEN);
    assert_false(htmlruns_theme_set_label(&theme, converter, "b=none"));
    assert_int_equal(theme.concealed, 0);
    htmlruns_converter_free(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_and_tokens_have_looks),
        cmocka_unit_test(a_label_is_themed_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
