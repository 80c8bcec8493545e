/* What the user has set for every conversion. All zero is the default. */
#ifndef FLATTEN_SETTINGS_H
#define FLATTEN_SETTINGS_H

#include "base/slice.h"

/* The bit, after those of the user's labels, of the elements that a selection matches. */
enum { SELECTION_LABEL = 32 };

struct settings {
    slice base_url;
    bool ignores_document_css;
    bool is_xhtml;
    bool is_incomplete; /* more input is to come */
    htmlruns_images images;
    bool keeps_data_images; /* an image's source may be a data:image/ URL */
    htmlruns_quotes quotes;
    bool has_selection; /* only what the user's selector matches is kept */
    bool is_reader;     /* only the main content is kept */
};

#endif
