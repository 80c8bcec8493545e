/* Allocation: every failure is survived, nothing leaks, and warm objects need none. */
#include "support/examples.h"
#include "support/soup.h"

#include <stdlib.h>

struct ledger {
    size_t calls, failing_call, live, last_size;
};

static void *counted_reallocate(void *context, void *memory, size_t size)
{
    struct ledger *ledger = context;
    if (++ledger->calls == ledger->failing_call)
        return NULL;
    ledger->live += !memory;
    ledger->last_size = size;
    return realloc(memory, size);
}

static void counted_release(void *context, void *memory)
{
    ((struct ledger *)context)->live--;
    free(memory);
}

struct objects {
    htmlruns_converter *converter;
    htmlruns_text text, laid_out;
    htmlruns_output output;
    char html[8 * LONGEST_SOUP];
    size_t length;
};

enum { SETTING_CALLS = 5, LAYOUT_CALL = 13, WARM_CALLS = 20, ALL_CALLS = 25 };

static htmlruns_status make_call(struct objects *o, int call)
{
    static const char css[] = ".k{--a:red;color:var(--a)} li:nth-child(2)::after{content:'x'}";
    static const htmlruns_change change = {.add = HTMLRUNS_DIM};
    const htmlruns_token *tokens;
    const htmlruns_node *root;
    htmlruns_decoded decoded;
    size_t count;
    htmlruns_status status;
    switch (call) {
    case 0: return htmlruns_add_css(o->converter, css, sizeof css - 1);
    case 1: return htmlruns_add_label(o->converter, "name", "p b");
    case 2: return htmlruns_set_base_url(o->converter, "https://example.org/a/");
    case 3: return htmlruns_set_fragment(o->converter, "div");
    case 4:
        status = htmlruns_add_label(o->converter, "bad", "[");
        return status == HTMLRUNS_ERROR_SELECTOR ? HTMLRUNS_OK : status;
    case 5: return htmlruns_decode(o->converter, o->html, o->length, "latin1", &decoded);
    case 6: return htmlruns_tokenize(o->converter, o->html, o->length, NULL, &tokens, &count);
    case 7: return htmlruns_parse(o->converter, o->html, o->length, &root);
    case 8:
    case 9:
    case 10:
    case 11:
        return htmlruns_write_view(o->converter, o->html, o->length, (htmlruns_view)(call - 8),
                                   true, &o->output);
    case 12: return htmlruns_convert(o->converter, o->html, o->length, &o->text);
    case LAYOUT_CALL:
        return htmlruns_layout(&o->text, &(htmlruns_layout_options){30, HTMLRUNS_LINKS_BOTH},
                               &o->laid_out);
    case 14: return htmlruns_write_plain(&o->laid_out, &o->output);
    case 15: return htmlruns_write_ansi(&o->laid_out, NULL, &o->output);
    case 16: return htmlruns_write_json(&o->text, HTMLRUNS_UTF16, &o->output);
    case 17:
        return htmlruns_render(&o->text, &(htmlruns_layout_options){30, HTMLRUNS_LINKS_BOTH}, NULL,
                               &o->output);
    case 18: return htmlruns_restyle(&o->text, 0, o->text.length, &change);
    case 19: return htmlruns_write_layout_json(&o->laid_out, &o->text, HTMLRUNS_UTF16, &o->output);
    case 20: return htmlruns_text_shrink(&o->laid_out);
    case 21: return htmlruns_text_shrink(&o->text);
    case 22: return htmlruns_restyle(&o->text, 0, o->text.length, &change);
    case 23:
        return htmlruns_write_pens_json(&o->laid_out, &o->text, HTMLRUNS_UTF16, NULL, &o->output);
    default: return htmlruns_convert_plain(o->converter, o->html, o->length, &o->text);
    }
}

static struct objects *new_objects(struct ledger *ledger)
{
    htmlruns_options options = {.allocator = {counted_reallocate, counted_release, ledger}};
    struct objects *o = test_calloc(1, sizeof *o);
    for (uint64_t seed = 0; o->length < LONGEST_SOUP; seed++) {
        char *soup = o->html + o->length;
        size_t length = make_soup(seed, soup);
        /* These would hide all that follows. */
        o->length += strstr(soup, "<template>") || strstr(soup, "<svg>") || strstr(soup, "<math>")
                         ? 0
                         : length;
    }
    while (!o->converter)
        o->converter = htmlruns_converter_new(&options);
    return o;
}

static void free_objects(struct objects *o)
{
    htmlruns_converter_free(o->converter);
    htmlruns_text_free(&o->text);
    htmlruns_text_free(&o->laid_out);
    htmlruns_output_free(&o->output);
    test_free(o);
}

static void each_allocation_may_fail(void **state)
{
    (void)state;
    struct ledger clean = {0};
    struct objects *expected = new_objects(&clean);
    for (int call = 0; call < ALL_CALLS; call++)
        assert_int_equal(make_call(expected, call), HTMLRUNS_OK);
    assert_true(clean.calls > 50);
    for (size_t failing = 1; failing <= clean.calls; failing++) {
        struct ledger ledger = {.failing_call = failing};
        struct objects *o = new_objects(&ledger);
        int failures = failing == 1;
        for (int call = 0; call < ALL_CALLS; call++) {
            htmlruns_status status = make_call(o, call);
            failures += status == HTMLRUNS_ERROR_MEMORY;
            /* What a failed layout leaves is an empty text, or none. */
            if (status && call == LAYOUT_CALL)
                assert_true(htmlruns_write_ansi(&o->laid_out, NULL, &o->output) ||
                            !o->output.length);
            assert_int_equal(status == HTMLRUNS_ERROR_MEMORY ? make_call(o, call) : status,
                             HTMLRUNS_OK);
        }
        assert_int_equal(failures, 1);
        assert_string_equal(o->output.data, expected->output.data);
        free_objects(o);
        assert_int_equal(ledger.live, 0);
    }
    free_objects(expected);
}

static void warm_objects_allocate_nothing(void **state)
{
    (void)state;
    struct ledger ledger = {0};
    struct objects *o = new_objects(&ledger);
    for (int call = 0; call < WARM_CALLS; call++)
        assert_int_equal(make_call(o, call), HTMLRUNS_OK);
    size_t calls = ledger.calls;
    for (int call = SETTING_CALLS; call < WARM_CALLS; call++)
        assert_int_equal(make_call(o, call), HTMLRUNS_OK);
    assert_int_equal(ledger.calls, calls);
    free_objects(o);
}

static void a_text_outlives_its_converter_and_source(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0}, laid_out = {0};
    assert_int_equal(htmlruns_convert(converter, "<a href=u>a</a>", 15, &text), HTMLRUNS_OK);
    htmlruns_converter_free(converter);
    assert_int_equal(htmlruns_layout(&text, NULL, &laid_out), HTMLRUNS_OK);
    htmlruns_text_free(&text);
    assert_string_equal(htmlruns_run_href(&laid_out, &laid_out.runs[0]), "u");
    htmlruns_text_free(&laid_out);
}

static void a_kept_message_takes_under_a_kilobyte(void **state)
{
    (void)state;
    static const char html[] =
        "<p>Hi <b>all</b>, the plan is <a href=\"https://example.org/p\">up</a> now</p>";
    struct ledger ledger = {0};
    htmlruns_converter *converter = htmlruns_converter_new(
        &(htmlruns_options){.allocator = {counted_reallocate, counted_release, &ledger}});
    htmlruns_text text = {0}, laid_out = {0};
    assert_false(htmlruns_convert(converter, html, sizeof html - 1, &text));
    htmlruns_converter_free(converter);
    assert_false(htmlruns_layout(
        &text, &(htmlruns_layout_options){.width = 80, .links = HTMLRUNS_LINKS_HYPERLINK},
        &laid_out));
    assert_false(htmlruns_text_shrink(&text));
    size_t converted_size = ledger.last_size;
    assert_false(htmlruns_text_shrink(&laid_out));
    assert_int_equal(ledger.live, 2);
    assert_in_range(converted_size + ledger.last_size, 0, 1023);
    htmlruns_text_free(&text);
    htmlruns_text_free(&laid_out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(warm_objects_allocate_nothing),
        cmocka_unit_test(a_kept_message_takes_under_a_kilobyte),
        cmocka_unit_test(a_text_outlives_its_converter_and_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
