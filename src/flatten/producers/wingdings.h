/* The symbols that Word's and Outlook's Wingdings letters stand for. */
#ifndef FLATTEN_PRODUCERS_WINGDINGS_H
#define FLATTEN_PRODUCERS_WINGDINGS_H

#include "base/arena.h"

/* Where Windows keeps the letters of a symbol font. */
enum { SYMBOL_FONT_AREA = 0xf000 };

PRIVATE uint32_t wingdings_symbol(uint32_t c);
PRIVATE slice from_wingdings(struct arena *strings, slice text);

#endif
