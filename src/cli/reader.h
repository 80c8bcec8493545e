/* Reads a file as one document, or as many that NULs separate. */
#ifndef CLI_READER_H
#define CLI_READER_H

#include <htmlruns.h>

struct reader {
    int descriptor;
    char *buffer;
    size_t capacity, start, searched, end;
    bool is_at_end;
};

enum read_result { READ_DOCUMENT, READ_TOO_LARGE, READ_END, READ_FAILED /* see errno */ };

/* "-" is standard input. Returns false, with errno set, on failure. */
bool open_reader(struct reader *reader, const char *path);

/* The document lasts until the next call. Output is flushed before any wait for input. */
enum read_result read_document(struct reader *reader, bool splits, size_t limit,
                               htmlruns_string *document);

/* May be called again. */
void close_reader(struct reader *reader);

#endif
