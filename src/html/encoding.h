/* From a file's bytes to UTF-8, in the encoding that is declared. */
#ifndef HTML_ENCODING_H
#define HTML_ENCODING_H

#include "html/document.h"

struct encoding {
    char name[16], iconv_name[16];
    const char *labels;
};

/* NULL for an unknown label. */
PRIVATE const struct encoding *find_encoding(slice label);

/* What the loaded source's <meta> or XML declaration names, or NULL. */
PRIVATE const struct encoding *find_declared_encoding(struct document *document);

/* Decodes into the document's source. `given` may be NULL. */
PRIVATE void decode_document(struct document *document, slice bytes, const struct encoding *given,
                             htmlruns_decoded *decoded);

#endif
