/* From a file's bytes to UTF-8, in the encoding that is declared. */
#ifndef HTML_ENCODING_H
#define HTML_ENCODING_H

#include "html/document.h"

/* How bytes make up characters. */
enum encoding_form {
    FORM_UTF8,
    FORM_UTF16,
    FORM_BYTES,
    FORM_WINDOWS,
    FORM_BIG5,
    FORM_GB18030,
    FORM_EUC_JP,
    FORM_EUC_KR,
    FORM_SHIFT_JIS,
    FORM_ISO_2022
};

enum encoding_use {
    USE_ALWAYS,
    USE_IF_GIVEN, /* by the caller: a document whose <meta> reads as ASCII is not in it */
    USE_UNLESS_DECLARED
};

struct encoding {
    char name[16];
    enum encoding_form form;
    enum encoding_use use;
    const char *iconv_names; /* glibc, GNU libiconv and musl differ; the best comes first */
    const char *labels;
};

/* NULL for an unknown label. */
PRIVATE const struct encoding *find_encoding(slice label);
PRIVATE const struct encoding *encoding_labelled(const char *label);

/* What the loaded source's <meta> or XML declaration names, or NULL. */
PRIVATE const struct encoding *find_declared_encoding(struct document *document);

struct decode_options {
    const struct encoding *given; /* or NULL */
    bool is_incomplete;           /* a character that is cut off at the end is left out */
    const char **why;             /* set before a failure on bytes that cannot be taken */
};

/* Decodes into the document's source. */
PRIVATE void decode_document(struct document *document, htmlruns_string bytes,
                             const struct decode_options *options, htmlruns_decoded *decoded);

#endif
