/* Writes with write(2), which spares a short run the set-up of stdio. */
#include "cli/stdout.h"

#include "cli/messages.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char pending[1 << 15];
static size_t pending_length;

static void write_all(const char *bytes, size_t length)
{
    while (length) {
        ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EPIPE) {
            exit(exit_status);
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            report("cannot write the output: %s", strerror(errno));
            exit(EXIT_INPUT_FAILED);
        }
    }
}

void flush_output(void)
{
    write_all(pending, pending_length);
    pending_length = 0;
}

void print_bytes(const char *bytes, size_t length)
{
    if (length > sizeof pending - pending_length)
        flush_output();
    if (length >= sizeof pending) {
        write_all(bytes, length);
        return;
    }
    memcpy(pending + pending_length, bytes, length);
    pending_length += length;
}

void print_string(const char *string)
{
    print_bytes(string, strlen(string));
}
