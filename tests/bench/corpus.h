/* The documents of a folder, in memory. */
#ifndef BENCH_CORPUS_H
#define BENCH_CORPUS_H

#include <htmlruns.h>

struct sample {
    htmlruns_string bytes, utf8;
    const char *charset; /* as a mail client would give it: "utf-8" where the bytes are that */
    htmlruns_text text, laid_out;
};

struct corpus {
    struct sample *samples;
    size_t count, utf8_bytes;
};

/* Reads every .html file below `path`, and each line of a .jsonl file as a JSON string of HTML.
 * Documents longer than `longest` are left out. Exits on failure. */
struct corpus load_corpus(const char *path, size_t longest);
void free_corpus(struct corpus *corpus);

#endif
