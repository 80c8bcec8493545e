/* Input through read(2), into one buffer that grows to the largest document. */
#include "cli/reader.h"

#include "cli/big_memory.h"
#include "cli/stdout.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { SMALLEST_BUFFER = 1 << 16 };

bool open_reader(struct reader *reader, const char *path)
{
    *reader =
        (struct reader){.descriptor = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY)};
    return reader->descriptor >= 0;
}

void close_reader(struct reader *reader)
{
    if (reader->buffer)
        big_memory.release(NULL, reader->buffer);
    if (reader->descriptor > STDIN_FILENO)
        close(reader->descriptor);
    *reader = (struct reader){.descriptor = -1, .is_at_end = true};
}

static bool make_room(struct reader *reader)
{
    if (reader->start) {
        memmove(reader->buffer, reader->buffer + reader->start, reader->end - reader->start);
        reader->end -= reader->start;
        reader->searched -= reader->start;
        reader->start = 0;
    }
    if (reader->end < reader->capacity)
        return true;
    size_t capacity = reader->capacity ? 2 * reader->capacity : SMALLEST_BUFFER;
    char *buffer = big_memory.reallocate(NULL, reader->buffer, capacity);
    if (!buffer)
        return false;
    reader->buffer = buffer;
    reader->capacity = capacity;
    return true;
}

static bool read_more(struct reader *reader)
{
    flush_output();
    if (!make_room(reader))
        return false;
    ssize_t length =
        read(reader->descriptor, reader->buffer + reader->end, reader->capacity - reader->end);
    if (length < 0)
        return errno == EINTR ||
               (errno == EAGAIN &&
                poll(&(struct pollfd){.fd = reader->descriptor, .events = POLLIN}, 1, -1) >= 0);
    reader->end += (size_t)length;
    reader->is_at_end = length == 0;
    return true;
}

enum read_result read_document(struct reader *reader, bool splits, size_t limit,
                               htmlruns_string *document)
{
    if (reader->is_at_end)
        return READ_END;
    const char *separator = NULL;
    bool is_too_large = false;
    while (!separator && !reader->is_at_end) {
        if (reader->end - reader->start > limit && reader->searched == reader->end) {
            is_too_large = true;
            reader->start = reader->end;
            reader->is_at_end = !splits;
        } else if (reader->searched == reader->end && !read_more(reader)) {
            return READ_FAILED;
        }
        if (splits)
            separator =
                memchr(reader->buffer + reader->searched, '\0', reader->end - reader->searched);
        reader->searched = separator ? (size_t)(separator - reader->buffer) + 1 : reader->end;
    }
    *document = (htmlruns_string){reader->buffer + reader->start,
                                  reader->searched - reader->start - (separator != NULL)};
    reader->start = reader->searched;
    if (is_too_large || document->length > limit)
        return READ_TOO_LARGE;
    return splits && !separator && !document->length ? READ_END : READ_DOCUMENT;
}
