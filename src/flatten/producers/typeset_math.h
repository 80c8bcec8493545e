/* KaTeX, MathJax and Wikipedia give a formula twice or more: drawn, as MathML, and as TeX. */
#ifndef FLATTEN_PRODUCERS_TYPESET_MATH_H
#define FLATTEN_PRODUCERS_TYPESET_MATH_H

#include "flatten/walk.h"

struct typeset_math {
    uint32_t last; /* the <math> or <script> that was added last */
};

/* Each returns whether the element that is being opened is only a twin of a formula, which has
 * then been added once. The first is for a <math>, the second for one with aria-hidden, and the
 * third for one that a <script> follows. */
PRIVATE bool repeats_formula(struct typeset_math *math, const struct walk *walk);
PRIVATE bool add_drawn_formula(struct typeset_math *math, struct walk *walk,
                               const struct frame *frame);
PRIVATE bool add_mathjax_frame(struct typeset_math *math, struct walk *walk,
                               const struct frame *frame);

/* For any <script>. */
PRIVATE void add_tex_script(const struct typeset_math *math, struct walk *walk,
                            const struct frame *frame);

#endif
