/* On x86-64 the library is compiled a second time, for AVX2. That copy has no symbol but this
 * table, and the calls in it hand over to it on a processor that can run it. */
#ifndef BASE_WIDE_H
#define BASE_WIDE_H

#include <htmlruns.h>

struct wide_calls {
    __typeof__(htmlruns_decode) *decode;
    __typeof__(htmlruns_convert) *convert;
    __typeof__(htmlruns_layout) *layout;
    __typeof__(htmlruns_write_ansi) *write_ansi;
    __typeof__(htmlruns_render) *render;
    __typeof__(htmlruns_write_json) *write_json;
    __typeof__(htmlruns_write_layout_json) *write_layout_json;
    __typeof__(htmlruns_write_markdown) *write_markdown;
};

__attribute__((visibility("hidden"))) extern const struct wide_calls htmlruns_wide_calls;

#ifdef HTMLRUNS_HAS_WIDE_COPY
/* glibc has asked the processor already. Asking again is slow in a virtual machine. */
#include <sys/platform/x86.h>
#define PREFER_WIDE(call)                                                                      \
    do {                                                                                       \
        if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2) && CPU_FEATURE_ACTIVE(LZCNT)) \
            return htmlruns_wide_calls.call;                                                   \
    } while (0)
#else
#define PREFER_WIDE(call) (void)0
#endif

#endif
