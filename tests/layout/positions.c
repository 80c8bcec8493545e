/* Positions map both ways, and an app's options keep their promises, on seeded tag soup. */
#include "support/examples.h"
#include "support/properties.h"
#include "support/soup.h"

#include <stdlib.h>
#include <utf8proc.h>

struct laid_out {
    htmlruns_text text, page;
    htmlruns_layout_options options;
};

/* As ncurses does. With a context, what is not ASCII is wide, as in some East Asian locales. */
static unsigned add_up_characters(void *context, const char *cluster, size_t length)
{
    unsigned columns = 0;
    for (size_t at = 0; at < length;) {
        int32_t c;
        at += (size_t)utf8proc_iterate((const uint8_t *)cluster + at, (ptrdiff_t)(length - at), &c);
        unsigned own = (unsigned)utf8proc_charwidth(c);
        columns += context && c >= 0x80 && own ? 2 : own;
    }
    return columns;
}

static htmlruns_cells box_for_any(void *context, const htmlruns_image *image, unsigned columns)
{
    (void)context;
    return (htmlruns_cells){columns < 5 ? columns : 5, 1 + image->start % 3};
}

static htmlruns_layout_options options_for(uint64_t random)
{
    static int is_east_asian;
    htmlruns_layout_options options = {.width = next_random(&random) % 70};
    options.links = (htmlruns_links)(next_random(&random) % 5);
    options.overflow = (htmlruns_overflow)(next_random(&random) % 3);
    options.plain = next_random(&random) % 2;
    options.max_lines = next_random(&random) % 4 ? 0 : next_random(&random) % 5;
    options.first_indent = next_random(&random) % 2 ? 0 : next_random(&random) % 12;
    options.concealed = next_random(&random) % 4 == 0;
    options.measure = next_random(&random) % 3 ? NULL : add_up_characters;
    options.context = next_random(&random) % 2 ? NULL : &is_east_asian;
    options.image_box = next_random(&random) % 3 ? NULL : box_for_any;
    return options;
}

static bool is_masked(const struct laid_out *all, const htmlruns_style *style)
{
    return style->labels & all->options.concealed && style->role != HTMLRUNS_ROLE_MARKER;
}

static bool is_replaced(const struct laid_out *all, const htmlruns_style *style)
{
    return style->flags & (HTMLRUNS_SUP | HTMLRUNS_SUB) || style->labels & all->options.concealed ||
           (style->image && all->options.image_box);
}

/* Each printed ASCII character is found on its line, and a click there finds it again. */
static const char *check_sources(const struct laid_out *all)
{
    const htmlruns_text *text = &all->text, *page = &all->page;
    for (size_t source = 0; source < text->length && page->line_count; source++) {
        htmlruns_position at = htmlruns_position_of(page, source, &all->options);
        REQUIRE(at.line < page->line_count);
        const htmlruns_line *line = &page->lines[at.line];
        REQUIRE(line->start <= at.offset && at.offset <= line->end);
        const htmlruns_style *style = &htmlruns_run_at(text, source)->style;
        if (text->utf8[source] <= ' ' || text->utf8[source] & 0x80 || all->options.max_lines ||
            style->flags & HTMLRUNS_GENERATED)
            continue;
        htmlruns_hit hit;
        REQUIRE(htmlruns_hit_test(page, at.line, at.column, &all->options, &hit));
        if (is_replaced(all, style)) {
            REQUIRE(hit.source <= source &&
                    is_replaced(all, &htmlruns_run_at(text, hit.source)->style));
            continue;
        }
        REQUIRE(page->utf8[at.offset] == text->utf8[source]);
        REQUIRE(hit.source == source && hit.offset == at.offset);
        REQUIRE(hit.link == style->link || hit.link > text->link_count);
    }
    return NULL;
}

/* What a click finds is what is drawn there, and is first shown there or earlier. */
static const char *check_cells(const struct laid_out *all, size_t index)
{
    const htmlruns_text *text = &all->text, *page = &all->page;
    const htmlruns_line *line = &page->lines[index];
    size_t indent = index ? 0 : all->options.first_indent;
    htmlruns_hit hit;
    REQUIRE(!htmlruns_hit_test(page, index, indent + line->width, &all->options, &hit));
    for (size_t column = indent; column < indent + line->width; column++) {
        if (!htmlruns_hit_test(page, index, column, &all->options, &hit))
            continue;
        REQUIRE(line->start <= hit.offset && hit.offset < line->end && hit.source <= text->length);
        const htmlruns_style *style = &htmlruns_run_at(page, hit.offset)->style;
        char shown = page->utf8[hit.offset];
        REQUIRE(!is_masked(all, style) || (!hit.link && strchr(" #\xe2", shown)));
        if (style->flags & HTMLRUNS_GENERATED || is_replaced(all, style))
            continue;
        REQUIRE(shown == text->utf8[hit.source] || shown == ' ' || shown == '-');
        REQUIRE(htmlruns_position_of(page, hit.source, &all->options).offset <= hit.offset);
    }
    return NULL;
}

static const char *check_boxes(const struct laid_out *all)
{
    for (size_t i = 0; i < all->page.box_count; i++) {
        const htmlruns_box *box = &all->page.boxes[i];
        for (uint32_t cell = 0; cell < box->rows * box->columns; cell++) {
            htmlruns_hit hit;
            REQUIRE(htmlruns_hit_test(&all->page, box->line + cell / box->columns,
                                      box->column + cell % box->columns, &all->options, &hit));
            REQUIRE(hit.image == box->image + 1);
        }
    }
    return NULL;
}

static const char *check_page(const struct laid_out *all)
{
    PASS_ON(check_layout(&all->text, &all->page, &all->options));
    for (size_t i = 0; i < all->page.line_count; i++) {
        const htmlruns_line *line = &all->page.lines[i];
        REQUIRE(line->width == htmlruns_width(all->page.utf8 + line->start, line->end - line->start,
                                              &all->options));
        PASS_ON(check_cells(all, i));
    }
    for (size_t i = 0; i < all->text.run_count; i++) {
        const htmlruns_style *style = &all->text.runs[i].style;
        const htmlruns_link *link = style->link ? &all->page.links[style->link - 1] : NULL;
        if (link && is_masked(all, style))
            REQUIRE(!link->href.length && !link->hyperlink.length && !link->footnote);
    }
    PASS_ON(check_boxes(all));
    return check_sources(all);
}

static void convert_and_lay_out(htmlruns_converter *converter, const char *html,
                                struct laid_out *all)
{
    assert_false(htmlruns_convert(converter, html, strlen(html), &all->text) ||
                 htmlruns_layout(&all->text, &all->options, &all->page));
}

static void free_both(struct laid_out *all)
{
    htmlruns_text_free(&all->text);
    htmlruns_text_free(&all->page);
}

static void positions_map_both_ways(void **state)
{
    const char *setting = getenv("SOUP_SEEDS");
    struct laid_out all = {0};
    htmlruns_output written = {0}, rendered = {0};
    for (uint64_t seed = 0; seed < (setting ? strtoull(setting, NULL, 10) : 6000); seed++) {
        char html[LONGEST_SOUP];
        make_soup(seed, html);
        all.options = options_for(~seed);
        convert_and_lay_out(*state, html, &all);
        assert_false(seed % 2 && htmlruns_text_shrink(&all.page));
        const char *broken = check_page(&all);
        if (broken)
            fail_msg("seed %lu, width %u: %s\n%s\n%s", (unsigned long)seed, all.options.width,
                     broken, html, all.page.utf8);
        assert_false(all.options.plain ? htmlruns_write_plain(&all.page, &written)
                                       : htmlruns_write_ansi(&all.page, NULL, &written));
        assert_false(htmlruns_render(&all.text, &all.options, NULL, &rendered));
        assert_string_equal(rendered.data, written.data);
    }
    htmlruns_output_free(&written);
    htmlruns_output_free(&rendered);
    free_both(&all);
}

static void a_table_line_has_the_source_of_its_own_text(void **state)
{
    struct laid_out all = {0};
    convert_and_lay_out(
        *state, "<table border=1><tr><th>a<th>b<tr><td>c<br>d<td>e<br>f<br>g</table>", &all);
    for (const char *first = "acdg"; *first; first++) {
        size_t source = (size_t)(strchr(all.text.utf8, *first) - all.text.utf8);
        assert_int_equal(all.page.lines[htmlruns_position_of(&all.page, source, NULL).line].source,
                         source);
    }
    free_both(&all);
}

static void what_is_not_shown_is_at_the_end_of_what_is(void **state)
{
    struct laid_out all = {.options = {.width = 8, .first_indent = 2}};
    convert_and_lay_out(*state, "漢字 second", &all);
    htmlruns_position space = htmlruns_position_of(&all.page, strlen("漢字"), &all.options),
                      end = htmlruns_position_of(&all.page, SIZE_MAX, &all.options);
    assert_true(space.line == 0 && space.column == 6 && end.line == 1 && end.column == 6);
    htmlruns_hit hit;
    assert_true(htmlruns_hit_test(&all.page, 0, 5, &all.options, &hit) &&
                hit.source == strlen("漢"));
    assert_false(htmlruns_hit_test(&all.page, 0, 1, &all.options, &hit));
    assert_false(htmlruns_hit_test(&all.page, 2, 0, &all.options, &hit));
    free_both(&all);
}

static void any_bytes_have_a_width(void **state)
{
    (void)state;
    static const char line[] = "a\t漢\x1b👍🏽\xff\xe2\x82";
    htmlruns_layout_options ncurses = {.measure = add_up_characters};
    assert_int_equal(htmlruns_width(line, strlen(line), NULL), 7);
    assert_int_equal(htmlruns_width(line, strlen(line), &ncurses), 9);
    assert_int_equal(htmlruns_width(NULL, 0, NULL), 0);
}

int main(void)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    if (htmlruns_add_label(converter, "spoiler", "i, td:nth-child(2)"))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(positions_map_both_ways, converter),
        cmocka_unit_test_prestate(a_table_line_has_the_source_of_its_own_text, converter),
        cmocka_unit_test_prestate(what_is_not_shown_is_at_the_end_of_what_is, converter),
        cmocka_unit_test_prestate(any_bytes_have_a_width, converter),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    htmlruns_converter_free(converter);
    return failed;
}
