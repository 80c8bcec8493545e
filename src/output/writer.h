/* What the writers share: one guarded call that fills an output from a text. */
#ifndef OUTPUT_WRITER_H
#define OUTPUT_WRITER_H

#include "base/sink.h"
#include "text/builder.h"

typedef void (*write_function)(sink *out, const htmlruns_text *text, const void *options);

PRIVATE void write_ansi(sink *out, const htmlruns_text *text, const void *options);
PRIVATE void write_plain(sink *out, const htmlruns_text *text, const void *options);

PRIVATE htmlruns_status run_writer(write_function write, const htmlruns_text *text,
                                   const void *options, htmlruns_output *output);

#endif
