/* The converter: the memory of every stage up to attributed text, and the user's settings. */
#ifndef CONVERTER_CONVERTER_H
#define CONVERTER_CONVERTER_H

#include "converter/choose.h"
#include "flatten/flatten.h"
#include "flatten/settings.h"
#include "html/export.h"

struct htmlruns_converter {
    struct heap heap;
    struct guard guard;
    htmlruns_options options;
    const char *message;

    struct settings settings;
    struct arena kept; /* the user's CSS and label names */
    ARRAY(slice) labels;
    byte_array base_url, fragment, setting_text, message_text;

    struct document document;
    struct parser parser;
    struct flattener flattener;
    struct chooser chooser;
    struct exporter exporter;
};

/* A caller's bytes. An empty input may be NULL. */
static inline htmlruns_string input_string(const void *bytes, size_t length)
{
    return (htmlruns_string){length ? bytes : "", length};
}

/* Runs a task with the budget for the input, and notes the message. The converter may be NULL. */
PRIVATE htmlruns_status converter_run(htmlruns_converter *converter, htmlruns_string input,
                                      void (*task)(void *), void *argument);

/* Within such a task. The observer may be NULL. */
PRIVATE void converter_parse(htmlruns_converter *converter, htmlruns_string html,
                             const struct parse_observer *observer);

struct conversion {
    htmlruns_converter *converter;
    htmlruns_string input;
    htmlruns_text *text;
};

/* Runs a task that takes the conversion and fills its text, which a failure leaves empty. */
PRIVATE htmlruns_status converter_fill(void (*task)(void *), struct conversion call);

/* Within such a task, once the input has been copied. */
PRIVATE text_builder *converter_begin_text(const struct conversion *call);

#endif
