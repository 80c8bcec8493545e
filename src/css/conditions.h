/* The conditions of at-rules, judged as a current browser would on a light screen of 800 by 600. */
#ifndef CSS_CONDITIONS_H
#define CSS_CONDITIONS_H

#include "css/lexer.h"

/* "And" is the lesser of two, and "or" the greater. */
enum verdict { VERDICT_NO = -1, VERDICT_MAYBE = 0, VERDICT_YES = 1 };

PRIVATE enum verdict judge_media(slice queries, struct arena *strings);
PRIVATE enum verdict judge_supports(slice condition, struct arena *strings);

/* Every container is taken to be as large as the screen. */
PRIVATE enum verdict judge_container(slice queries, struct arena *strings);

#endif
