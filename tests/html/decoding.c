/* Which encoding is used, and what becomes of bytes that are not in it. */
#include "support/examples.h"

#include <utf8proc.h>

#define DECODES(bytes, charset, text, encoding, errors) \
    check_decoding(bytes, sizeof(bytes) - 1, charset, text, encoding, errors)

/* `text` is what the result ends with. */
static void check_decoding(const char *bytes, size_t length, const char *charset, const char *text,
                           const char *encoding, size_t errors)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_decoded decoded;
    assert_int_equal(htmlruns_decode(converter, bytes, length, charset, &decoded), HTMLRUNS_OK);
    assert_string_equal(decoded.encoding, encoding);
    assert_true(decoded.length >= strlen(text));
    assert_string_equal(decoded.utf8 + decoded.length - strlen(text), text);
    assert_int_equal(decoded.errors, errors);
    htmlruns_converter_free(converter);
}

static void a_mark_beats_the_label_which_beats_meta(void **state)
{
    (void)state;
    DECODES("\xff\xfe\xe9\0", "latin1", "é", "UTF-16LE", 0);
    DECODES("\xef\xbb\xbfé", "latin1", "é", "UTF-8", 0);
    DECODES("<meta charset=koi8-r>\xe9", " Latin1 ", "é", "windows-1252", 0);
}

static void declarations_are_read(void **state)
{
    (void)state;
    DECODES("<META HTTP-EQUIV=content-type CONTENT='text/html; charset = \"sjis\"'>\x87\x40", NULL,
            "①", "Shift_JIS", 0);
    DECODES("<?xml version='1.0' encoding='iso-8859-2'?>\xb1", NULL, "ą", "ISO-8859-2", 0);
    DECODES("<!-- <meta charset=gbk> --><script><meta charset=gbk></script>é", NULL, "é", "UTF-8",
            0);
    DECODES("<meta charset=utf-16>é", NULL, "é", "UTF-8", 0);
    DECODES("<meta charset=utf-7>+AOk-", NULL, "+AOk-", "UTF-8", 0);
}

static void bad_bytes_are_replaced_and_counted(void **state)
{
    (void)state;
    DECODES("caf\xe9 \xf0\x9f\x98", NULL, "caf� �", "UTF-8", 2);
    DECODES("a\x82", "shift_jis", "a�", "Shift_JIS", 1);
    DECODES("\x81\x80", "ascii", "\xc2\x81€", "windows-1252", 0);
}

static void a_held_back_letter_is_flushed(void **state)
{
    (void)state;
    DECODES("\xf9\xec", "windows-1255", "של", "windows-1255", 0);
}

static void an_unknown_label_is_refused(void **state)
{
    (void)state;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_decoded decoded;
    assert_null(htmlruns_encoding_name("utf-7"));
    assert_int_equal(htmlruns_decode(converter, "", 0, "utf-7", &decoded), HTMLRUNS_ERROR_ENCODING);
    htmlruns_converter_free(converter);
}

static bool utf8proc_accepts(const utf8proc_uint8_t *bytes, utf8proc_ssize_t length)
{
    utf8proc_int32_t c;
    for (utf8proc_ssize_t at = 0, size; at < length; at += size)
        if ((size = utf8proc_iterate(bytes + at, length - at, &c)) < 0)
            return false;
    return true;
}

/* Four bytes from the edges of UTF-8's ranges, before, across and after the edge of a vector. */
static void malformed_utf8_is_found_at_any_place(void **state)
{
    static const utf8proc_uint8_t edges[] = {'a',  0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2,
                                             0xdf, 0xe0, 0xe2, 0xed, 0xef, 0xf0, 0xf4, 0xf5};
    const size_t count = sizeof edges;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    (void)state;
    for (size_t choice = 0; choice < 6 * count * count * count * count; choice++) {
        utf8proc_uint8_t bytes[40] = "éxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx";
        size_t place = 28 + choice % 6, length = place + 4 + choice % 5 / 3;
        for (size_t i = 0, rest = choice / 6; i < 4; i++, rest /= count)
            bytes[place + i] = edges[rest % count];
        htmlruns_decoded decoded;
        assert_int_equal(htmlruns_decode(converter, bytes, length, "utf-8", &decoded), HTMLRUNS_OK);
        assert_int_equal(!decoded.errors, utf8proc_accepts(bytes, (utf8proc_ssize_t)length));
    }
    htmlruns_converter_free(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(malformed_utf8_is_found_at_any_place),
        cmocka_unit_test(a_mark_beats_the_label_which_beats_meta),
        cmocka_unit_test(declarations_are_read),
        cmocka_unit_test(bad_bytes_are_replaced_and_counted),
        cmocka_unit_test(a_held_back_letter_is_flushed),
        cmocka_unit_test(an_unknown_label_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
