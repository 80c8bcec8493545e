/* The converter: the memory of every stage up to attributed text, and the user's settings. */
#ifndef CONVERTER_CONVERTER_H
#define CONVERTER_CONVERTER_H

#include "flatten/flatten.h"
#include "html/export.h"

struct htmlruns_converter {
    struct heap heap;
    struct guard guard;
    htmlruns_options options;
    const char *message;

    struct arena settings; /* the user's CSS and label names */
    string_array labels;
    byte_array base_url, fragment, message_text;
    bool xhtml;

    struct document document;
    struct parser parser;
    struct flattener flattener;
    struct exporter exporter;
};

/* Runs a task with the budget for `length` bytes of input, and notes the message. */
PRIVATE htmlruns_status converter_run(htmlruns_converter *converter, size_t length,
                                      void (*task)(void *), void *argument);

/* Within such a task. The observer may be NULL. */
PRIVATE void converter_parse(htmlruns_converter *converter, slice html,
                             const struct parse_observer *observer);

#endif
