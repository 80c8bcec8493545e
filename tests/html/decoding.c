/* Which encoding is used, and what becomes of bytes that are not in it. */
#include "support/examples.h"

#include <iconv.h>
#include <stdio.h>
#include <utf8proc.h>

#if defined(__GLIBC__) || defined(_LIBICONV_VERSION)
enum { HAS_EVERY_ENCODING = true };
#else
enum { HAS_EVERY_ENCODING = false };
#endif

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
    DECODES("<META HTTP-EQUIV=content-type CONTENT='text/html; charset = \"sjis\"'>\x92\x86", NULL,
            "中", "Shift_JIS", 0);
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

static void an_unknown_label_counts_as_none(void **state)
{
    (void)state;
    assert_null(htmlruns_encoding_name("x-nonsense"));
    assert_null(htmlruns_encoding_name(NULL));
    DECODES("é", "x-nonsense", "é", "UTF-8", 0);
    DECODES("<meta charset=koi8-r>\xd6", "x-nonsense", "ж", "KOI8-R", 0);
}

static void a_mail_clients_default_yields_to_meta(void **state)
{
    (void)state;
    DECODES("<meta charset=utf-8>é", "us-ascii", "é", "UTF-8", 0);
    DECODES("<meta charset=koi8-r>\xd6", "unknown-8bit", "ж", "KOI8-R", 0);
    DECODES("\xe9", "us-ascii", "é", "windows-1252", 0);
    DECODES("<meta charset=us-ascii>\xe9", NULL, "é", "windows-1252", 0);
}

static void the_names_that_mailers_use_are_known(void **state)
{
    (void)state;
    DECODES("\x89\xef\x8b\x63", "cp932", "会議", "Shift_JIS", 0);
    DECODES("\xd6\xd0", "CP936", "中", "GBK", 0);
    DECODES("\xc7\xd1", "cp949", "한", "EUC-KR", 0);
    DECODES("\xe9\0", "unicode", "é", "UTF-16LE", 0);
    DECODES("\xa1", "tis-620", "ก", "windows-874", 0);
    if (HAS_EVERY_ENCODING) {
        DECODES("\x87\x40", "sjis", "①", "Shift_JIS", 0);
        DECODES("+ADw-p+AD4AYw-af+AOk-", "utf-7", "<p>café", "UTF-7", 0);
        DECODES("\xe6", "x-mac-cyrillic", "ж", "x-mac-cyrillic", 0);
    }
}

static void japanese_decodes(void **state)
{
    (void)state;
    DECODES("\x89\xef\x8b\x63\xb1\\", "shift_jis", "会議ｱ\\", "Shift_JIS", 0);
    DECODES("\xb2\xf1\xb5\xc4\x8e\xb1", "euc-jp", "会議ｱ", "EUC-JP", 0);
    DECODES("\x1b$B2q5D\x1b(I1\x1b(B.", "iso-2022-jp", "会議ｱ.", "ISO-2022-JP", 0);
}

/* Every pair in a range, between two characters that are known. */
static void check_pairs(const char *charset, const char *before, int leads[2], int trails[2],
                        const char *after)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    for (int lead = leads[0]; lead <= leads[1]; lead++) {
        for (int trail = trails[0]; trail <= trails[1]; trail++) {
            char bytes[32];
            int length = snprintf(bytes, sizeof bytes, "<%s%c%c%s>", before, lead, trail, after);
            htmlruns_decoded out;
            assert_false(htmlruns_decode(converter, bytes, (size_t)length, charset, &out));
            if (out.errors > 1 || (out.errors && strcmp(out.utf8, "<�中>") != 0) ||
                !strstr(out.utf8, "中>"))
                fail_msg("%s %x %x gives %s", charset, lead, trail, out.utf8);
        }
    }
    htmlruns_converter_free(converter);
}

static void a_character_that_iconv_lacks_costs_one_replacement(void **state)
{
    (void)state;
    check_pairs("iso-2022-jp", "\x1b$B", (int[]){0x21, 0x7e}, (int[]){0x21, 0x7e}, "Cf\x1b(B");
    check_pairs("euc-jp", "", (int[]){0xa1, 0xfe}, (int[]){0xa1, 0xfe}, "\xc3\xe6");
    check_pairs("euc-jp", "\x8f", (int[]){0xa1, 0xa9}, (int[]){0xa1, 0xfe}, "\xc3\xe6");
    check_pairs("shift_jis", "", (int[]){0x81, 0x9f}, (int[]){0x80, 0xfc}, "\x92\x86");
    check_pairs("shift_jis", "", (int[]){0xed, 0xfc}, (int[]){0x40, 0x7e}, "\x92\x86");
    check_pairs("big5", "", (int[]){0x81, 0xfe}, (int[]){0xa1, 0xfe}, "\xa4\xa4");
    check_pairs("big5", "", (int[]){0x87, 0xfe}, (int[]){0x40, 0x7e}, "\xa4\xa4");
    check_pairs("gbk", "", (int[]){0xa1, 0xaf}, (int[]){0x80, 0xfe}, "\xd6\xd0");
    check_pairs("euc-kr", "", (int[]){0xa1, 0xfe}, (int[]){0xa1, 0xfe}, "\xf1\xe9");
}

static void half_a_character_takes_no_markup_with_it(void **state)
{
    (void)state;
    DECODES("\xa4<b>", "big5", "�<b>", "Big5", 1);
    DECODES("\x81\x30<", "gbk", "�0<", "GBK", 1);
    DECODES("\xc9word", "euc-kr", "�word", "EUC-KR", 1);
}

static void a_result_can_be_decoded_again(void **state)
{
    (void)state;
    static char bytes[100000];
    memset(bytes, 0xe9, sizeof bytes);
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_decoded out;
    assert_false(htmlruns_decode(converter, bytes, sizeof bytes, "latin1", &out));
    assert_false(htmlruns_decode(converter, out.utf8, out.length, "latin1", &out));
    assert_int_equal(out.length, 4 * sizeof bytes);
    assert_memory_equal(out.utf8, "Ã©Ã©", 8);
    assert_false(htmlruns_decode(converter, out.utf8 + 1, 7, NULL, &out));
    assert_string_equal(out.utf8, "�©Ã©");
    htmlruns_converter_free(converter);
}

#define IS_REFUSED(bytes, status, words) check_refusal(bytes, sizeof(bytes) - 1, status, words)

static void check_refusal(const char *bytes, size_t length, htmlruns_status status,
                          const char *words)
{
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_decoded decoded;
    assert_int_equal(htmlruns_decode(converter, bytes, length, NULL, &decoded), status);
    assert_non_null(strstr(htmlruns_message(converter), words));
    htmlruns_converter_free(converter);
}

static void other_formats_are_named(void **state)
{
    (void)state;
    IS_REFUSED("<\0p\0>\0", HTMLRUNS_ERROR_ENCODING, "utf-16le");
    IS_REFUSED("\0\r\0\n\0<\0p", HTMLRUNS_ERROR_ENCODING, "utf-16be");
    IS_REFUSED("PK\3\4\24\0", HTMLRUNS_ERROR_NOT_HTML, "EPUB");
    IS_REFUSED("\x1f\x8b\x08\0", HTMLRUNS_ERROR_NOT_HTML, "zcat");
    IS_REFUSED("%PDF-1.7\n%", HTMLRUNS_ERROR_NOT_HTML, "pdftotext");
    IS_REFUSED("From: <Saved by Blink>\r\nSubject: a\r\n b\r\nMIME-Version: 1.0\r\n\r\n--",
               HTMLRUNS_ERROR_NOT_HTML, "MHTML");
    IS_REFUSED("From a@b.example Mon\nReceived: c\nContent-Type: text/html\n\n<p>",
               HTMLRUNS_ERROR_NOT_HTML, "e-mail");
}

static void text_that_resembles_them_is_not_refused(void **state)
{
    (void)state;
    DECODES("<\0p\0>\0", "utf-16le", "<p>", "UTF-16LE", 0);
    DECODES("a\0b", NULL, "b", "UTF-8", 0);
    DECODES("%PDF-1.7 opens a PDF", NULL, "PDF", "UTF-8", 0);
    DECODES("PK is short", NULL, "short", "UTF-8", 0);
    DECODES("From: Ann\nSubject: lunch\n\nNoon?", NULL, "Noon?", "UTF-8", 0);
    DECODES("Content-Type: text/html\n\n<p>", NULL, "<p>", "UTF-8", 0);
    DECODES("MIME-Version: is a field\nthat mail has.\n\n.", NULL, ".", "UTF-8", 0);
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
        cmocka_unit_test(a_mark_beats_the_label_which_beats_meta),
        cmocka_unit_test(declarations_are_read),
        cmocka_unit_test(bad_bytes_are_replaced_and_counted),
        cmocka_unit_test(a_held_back_letter_is_flushed),
        cmocka_unit_test(an_unknown_label_counts_as_none),
        cmocka_unit_test(a_mail_clients_default_yields_to_meta),
        cmocka_unit_test(the_names_that_mailers_use_are_known),
        cmocka_unit_test(japanese_decodes),
        cmocka_unit_test(a_character_that_iconv_lacks_costs_one_replacement),
        cmocka_unit_test(half_a_character_takes_no_markup_with_it),
        cmocka_unit_test(a_result_can_be_decoded_again),
        cmocka_unit_test(other_formats_are_named),
        cmocka_unit_test(text_that_resembles_them_is_not_refused),
        cmocka_unit_test(malformed_utf8_is_found_at_any_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
