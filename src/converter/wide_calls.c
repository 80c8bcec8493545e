/* The way into the AVX2 copy of the library; see base/wide.h. */
#include "base/wide.h"

#ifdef HTMLRUNS_IS_WIDE_COPY
const struct wide_calls htmlruns_wide_calls = {htmlruns_decode,
                                               htmlruns_convert,
                                               htmlruns_layout,
                                               htmlruns_write_ansi,
                                               htmlruns_render,
                                               htmlruns_write_json,
                                               htmlruns_write_layout_json,
                                               htmlruns_write_markdown};
#endif
