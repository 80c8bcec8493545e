/* @media and @supports, judged as a current browser would on a light screen of 800 by 600. */
#ifndef CSS_CONDITIONS_H
#define CSS_CONDITIONS_H

#include "css/lexer.h"

PRIVATE bool media_matches(slice queries, struct arena *strings);
PRIVATE bool supports_matches(slice condition, struct arena *strings);

#endif
