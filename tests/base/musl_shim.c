/* Debian builds cmocka for glibc only. With these five of glibc's functions, it runs on musl. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-unused-parameters) */

#define FORWARD(call)            \
    va_list arguments;           \
    va_start(arguments, format); \
    int length = (call);         \
    va_end(arguments);           \
    return length

int __printf_chk(int level, const char *format, ...)
{
    FORWARD(vprintf(format, arguments));
}

int __fprintf_chk(FILE *file, int level, const char *format, ...)
{
    FORWARD(vfprintf(file, format, arguments));
}

int __snprintf_chk(char *out, size_t size, int level, size_t room, const char *format, ...)
{
    FORWARD(vsnprintf(out, size, format, arguments));
}

int __vsnprintf_chk(char *out, size_t size, int level, size_t room, const char *format,
                    va_list arguments)
{
    return vsnprintf(out, size, format, arguments);
}

void __longjmp_chk(jmp_buf place, int value)
{
    longjmp(place, value);
}

/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-unused-parameters) */
