/* What a page declares about itself, in meta tags, JSON-LD and microdata. */
#ifndef READER_METADATA_H
#define READER_METADATA_H

#include "html/attributes.h"
#include "reader/purposes.h"

/* Each is one clean line, or empty. */
struct declared {
    slice title, description, author, date, site_name;
    uint32_t purposes;    /* in its address, its type and its body's class */
    bool is_at_root;      /* by its canonical link */
    bool has_site_markup; /* a script or a canonical link, which mail does not have */
};

/* The source from there on. It is enough to tell a name by its start, and quicker than the name. */
static inline slice from_attribute_name(const struct document *document,
                                        const struct attribute *attribute)
{
    return slice_from(bytes_slice(&document->source), attribute->name_start);
}

/* `title` is that of the document. */
PRIVATE void read_declared(struct declared *declared, struct document *document, slice title);

/* Fills the author, date and site's name where they are empty. They are not cleaned. */
PRIVATE void read_json_ld(struct declared *declared, struct arena *strings, slice json);

#endif
