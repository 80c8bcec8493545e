/* Buffered standard output. A failed write ends the program: quietly for a closed pipe. */
#ifndef CLI_STDOUT_H
#define CLI_STDOUT_H

#include <stddef.h>

void print_bytes(const char *bytes, size_t length);
void print_string(const char *string);
void flush_output(void);

#endif
