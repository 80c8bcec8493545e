/* What is timed. Each function handles one document, and returns 0 on success. */
#ifndef BENCH_CONTENDERS_H
#define BENCH_CONTENDERS_H

#include "corpus.h"

/* stages.c */
int tokenize_only(const struct sample *sample);
int parse_only(const struct sample *sample);

/* kept.c: prints its own rows. */
void report_kept_memory(const struct corpus *corpus);

/* peers.c: those that are installed. */
int lexbor_reused(const struct sample *sample);
int lexbor_fresh(const struct sample *sample);
int libxml2_parse(const struct sample *sample);
int gumbo_parse_only(const struct sample *sample);

#endif
