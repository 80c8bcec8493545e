/* The labels of the Encoding Standard and of mailers, and iconv's names for each encoding. iconv
 * alone would refuse a quarter of them. */
#include "html/encoding.h"

/* The standard reads ISO-2022-KR, ISO-2022-CN and HZ as one U+FFFD, to protect server-side filters.
 * That would lose the text of old mail, so they are decoded as far as iconv can. */
static const struct encoding encodings[] = {
    {"UTF-8", FORM_UTF8, USE_ALWAYS, "UTF-8",
     "cp65001 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 utf-8 utf8 x-unicode20utf8"},
    {"windows-1252", FORM_WINDOWS, USE_ALWAYS, "CP1252",
     "cp-1252 cp1252 cp819 csisolatin1 ibm819 iso-8859-1 iso-ir-100 iso8859-1 iso88591 "
     "iso_8859-1 iso_8859-1:1987 l1 latin-1 latin1 win-1252 windows-1252 x-cp1252"},
    /* What mail clients say of a part that declares nothing. */
    {"windows-1252", FORM_WINDOWS, USE_UNLESS_DECLARED, "CP1252", "ansi_x3.4-1968 ascii us-ascii"},
    {"UTF-8", FORM_UTF8, USE_UNLESS_DECLARED, "UTF-8", "unknown-8bit x-unknown"},
    {"IBM866", FORM_BYTES, USE_ALWAYS, "CP866", "866 cp866 csibm866 ibm866"},
    {"ISO-8859-2", FORM_BYTES, USE_ALWAYS, "ISO-8859-2",
     "csisolatin2 iso-8859-2 iso-ir-101 iso8859-2 iso88592 iso_8859-2 iso_8859-2:1987 l2 latin2"},
    {"ISO-8859-3", FORM_BYTES, USE_ALWAYS, "ISO-8859-3",
     "csisolatin3 iso-8859-3 iso-ir-109 iso8859-3 iso88593 iso_8859-3 iso_8859-3:1988 l3 latin3"},
    {"ISO-8859-4", FORM_BYTES, USE_ALWAYS, "ISO-8859-4",
     "csisolatin4 iso-8859-4 iso-ir-110 iso8859-4 iso88594 iso_8859-4 iso_8859-4:1988 l4 latin4"},
    {"ISO-8859-5", FORM_BYTES, USE_ALWAYS, "ISO-8859-5",
     "csisolatincyrillic cyrillic iso-8859-5 iso-ir-144 iso8859-5 iso88595 iso_8859-5 "
     "iso_8859-5:1988"},
    {"ISO-8859-6", FORM_BYTES, USE_ALWAYS, "ISO-8859-6",
     "arabic asmo-708 csiso88596e csiso88596i csisolatinarabic ecma-114 iso-8859-6 iso-8859-6-e "
     "iso-8859-6-i iso-ir-127 iso8859-6 iso88596 iso_8859-6 iso_8859-6:1987"},
    {"ISO-8859-7", FORM_BYTES, USE_ALWAYS, "ISO-8859-7",
     "csisolatingreek ecma-118 elot_928 greek greek8 iso-8859-7 iso-ir-126 iso8859-7 iso88597 "
     "iso_8859-7 iso_8859-7:1987 sun_eu_greek"},
    {"ISO-8859-8", FORM_BYTES, USE_ALWAYS, "ISO-8859-8",
     "csiso88598e csisolatinhebrew hebrew iso-8859-8 iso-8859-8-e iso-ir-138 iso8859-8 iso88598 "
     "iso_8859-8 iso_8859-8:1988 visual"},
    {"ISO-8859-8-I", FORM_BYTES, USE_ALWAYS, "ISO-8859-8", "csiso88598i iso-8859-8-i logical"},
    {"ISO-8859-10", FORM_BYTES, USE_ALWAYS, "ISO-8859-10",
     "csisolatin6 iso-8859-10 iso-ir-157 iso8859-10 iso885910 l6 latin6"},
    {"ISO-8859-13", FORM_BYTES, USE_ALWAYS, "ISO-8859-13", "iso-8859-13 iso8859-13 iso885913"},
    {"ISO-8859-14", FORM_BYTES, USE_ALWAYS, "ISO-8859-14", "iso-8859-14 iso8859-14 iso885914"},
    {"ISO-8859-15", FORM_BYTES, USE_ALWAYS, "ISO-8859-15",
     "csisolatin9 iso-8859-15 iso8859-15 iso885915 iso_8859-15 l9 latin-9 latin9"},
    {"ISO-8859-16", FORM_BYTES, USE_ALWAYS, "ISO-8859-16", "iso-8859-16"},
    {"KOI8-R", FORM_BYTES, USE_ALWAYS, "KOI8-R", "cskoi8r koi koi8 koi8-r koi8_r"},
    {"KOI8-U", FORM_BYTES, USE_ALWAYS, "KOI8-U", "koi8-ru koi8-u"},
    {"macintosh", FORM_BYTES, USE_ALWAYS, "MACINTOSH",
     "csmacintosh mac macintosh macroman x-mac-roman"},
    {"windows-874", FORM_WINDOWS, USE_ALWAYS, "CP874 TIS-620",
     "cp874 dos-874 iso-8859-11 iso8859-11 iso885911 ms874 tis-620 tis620 windows-874 "
     "x-windows-874"},
    {"windows-1250", FORM_WINDOWS, USE_ALWAYS, "CP1250", "cp1250 windows-1250 x-cp1250"},
    {"windows-1251", FORM_WINDOWS, USE_ALWAYS, "CP1251",
     "cp-1251 cp1251 win-1251 windows-1251 x-cp1251"},
    {"windows-1253", FORM_WINDOWS, USE_ALWAYS, "CP1253", "cp1253 windows-1253 x-cp1253"},
    {"windows-1254", FORM_WINDOWS, USE_ALWAYS, "CP1254",
     "cp1254 csisolatin5 iso-8859-9 iso-ir-148 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 l5 "
     "latin5 windows-1254 x-cp1254"},
    {"windows-1255", FORM_WINDOWS, USE_ALWAYS, "CP1255", "cp1255 windows-1255 x-cp1255"},
    {"windows-1256", FORM_WINDOWS, USE_ALWAYS, "CP1256", "cp1256 windows-1256 x-cp1256"},
    {"windows-1257", FORM_WINDOWS, USE_ALWAYS, "CP1257", "cp1257 windows-1257 x-cp1257"},
    {"windows-1258", FORM_WINDOWS, USE_ALWAYS, "CP1258", "cp1258 windows-1258 x-cp1258"},
    {"x-mac-cyrillic", FORM_BYTES, USE_ALWAYS, "MAC-CYRILLIC MACCYRILLIC",
     "x-mac-cyrillic x-mac-ukrainian"},
    {"GBK", FORM_GB18030, USE_ALWAYS, "GB18030",
     "chinese cp936 csgb2312 csiso58gb231280 euc-cn gb2312 gb_2312 gb_2312-80 gbk iso-ir-58 "
     "ms936 windows-936 x-gbk"},
    {"gb18030", FORM_GB18030, USE_ALWAYS, "GB18030", "gb18030"},
    {"Big5", FORM_BIG5, USE_ALWAYS, "BIG5-HKSCS",
     "big-5 big5 big5-hkscs big5hkscs cn-big5 cp950 csbig5 ms950 windows-950 x-x-big5"},
    {"EUC-JP", FORM_EUC_JP, USE_ALWAYS, "EUC-JP-MS EUC-JP",
     "cp51932 cseucpkdfmtjapanese euc-jp euc-jp-ms eucjp eucjp-ms x-euc-jp"},
    {"ISO-2022-JP", FORM_ISO_2022, USE_ALWAYS, "ISO-2022-JP-MS ISO-2022-JP-3 ISO-2022-JP",
     "cp50220 cp50221 csiso2022jp iso-2022-jp iso-2022-jp-3 iso-2022-jp-ms"},
    {"Shift_JIS", FORM_SHIFT_JIS, USE_ALWAYS, "CP932 SHIFT_JIS",
     "cp932 csshiftjis ms932 ms_kanji shift-jis shift_jis sjis windows-31j windows-932 "
     "x-ms-cp932 x-sjis"},
    {"EUC-KR", FORM_EUC_KR, USE_ALWAYS, "CP949",
     "cp949 cseuckr csksc56011987 euc-kr euckr iso-ir-149 korean ks_c_5601-1987 ks_c_5601-1989 "
     "ksc5601 ksc_5601 ms949 uhc windows-949 x-windows-949"},
    {"ISO-2022-KR", FORM_ISO_2022, USE_ALWAYS, "ISO-2022-KR", "csiso2022kr iso-2022-kr"},
    {"ISO-2022-CN", FORM_ISO_2022, USE_ALWAYS, "ISO-2022-CN-EXT", "iso-2022-cn iso-2022-cn-ext"},
    {"replacement", FORM_BYTES, USE_ALWAYS, "ASCII", "hz-gb-2312 replacement"},
    {"UTF-16BE", FORM_UTF16, USE_IF_GIVEN, "UTF-16BE", "unicodefffe utf-16be"},
    {"UTF-16LE", FORM_UTF16, USE_IF_GIVEN, "UTF-16LE",
     "csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff utf-16 utf-16le"},
    {"x-user-defined", FORM_WINDOWS, USE_ALWAYS, "CP1252", "x-user-defined"},
    /* Only mail has these. */
    {"UTF-7", FORM_BYTES, USE_IF_GIVEN, "UTF-7", "unicode-1-1-utf-7 utf-7"},
    {"ISO-2022-JP-2", FORM_ISO_2022, USE_ALWAYS, "ISO-2022-JP-2 ISO-2022-JP",
     "iso-2022-jp-1 iso-2022-jp-2"},
    {"IBM437", FORM_BYTES, USE_ALWAYS, "CP437", "cp437 ibm437"},
    {"IBM850", FORM_BYTES, USE_ALWAYS, "CP850", "cp-850 cp850 ibm850"},
};

const struct encoding *find_encoding(slice label)
{
    label = slice_trim(label);
    if (slice_is(label, encodings[0].name))
        return &encodings[0];
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        if (slice_in(label, encodings[i].labels))
            return &encodings[i];
    return NULL;
}

const struct encoding *encoding_labelled(const char *label)
{
    enum { LONGEST_LABEL = 64 };
    char padded[LONGEST_LABEL + PADDING] = {0};
    size_t length = strlen(label);
    return length > LONGEST_LABEL ? NULL
                                  : find_encoding((slice){memcpy(padded, label, length), length});
}

const char *htmlruns_encoding_name(const char *label)
{
    const struct encoding *encoding = label ? encoding_labelled(label) : NULL;
    return encoding ? encoding->name : NULL;
}
