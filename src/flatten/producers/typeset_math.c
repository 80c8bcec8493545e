/* Adds the MathML where there is some, else the TeX, and never the drawing. */
#include "flatten/producers/typeset_math.h"

#include "flatten/formula.h"
#include "flatten/formula_tex.h"
#include "flatten/producers/markup.h"
#include "flatten/run_style.h"

enum { MATHJAX_WRAPPERS = 3 };

/* 0 unless it holds nothing else. */
static uint32_t wrapped_math(const struct document *document, uint32_t wrapper)
{
    uint32_t child = first_element_in(document, wrapper);
    return tag_at(document, child) == (IN_MATHML | TAG_MATH) && !element_after(document, child)
               ? child
               : 0;
}

static void add_once(struct typeset_math *math, struct walk *walk, const struct frame *frame,
                     uint32_t formula)
{
    if (formula == math->last)
        return;
    math->last = formula;
    load_element(&walk->element, formula, value_at(walk->document, formula));
    bool is_block = SLICE_IS(attribute_of(&walk->element, ATTR_DISPLAY), "block");
    htmlruns_style style = as_generated(frame[-1].run);
    if (is_block)
        flow_boundary(&walk->flow, false);
    add_formula(walk, &style);
    if (is_block)
        flow_boundary(&walk->flow, false);
}

bool repeats_formula(struct typeset_math *math, const struct walk *walk)
{
    bool is_repeated = math->last == walk->element.index;
    math->last = walk->element.index;
    return is_repeated;
}

bool add_drawn_formula(struct typeset_math *math, struct walk *walk, const struct frame *frame)
{
    const struct document *document = walk->document;
    uint32_t formula = wrapped_math(document, element_before(document, frame->element));
    if (!formula)
        formula = wrapped_math(document, element_after(document, frame->element));
    if (formula)
        add_once(math, walk, frame, formula);
    return formula;
}

static slice script_type(struct document *document, uint32_t script)
{
    return find_attribute_value(document, value_at(document, script)->attributes, ATTR_TYPE);
}

bool add_mathjax_frame(struct typeset_math *math, struct walk *walk, const struct frame *frame)
{
    struct document *document = walk->document;
    if (!SLICE_STARTS(script_type(document, frame->next), "math/tex") ||
        !(slice_find(classes_at(document, frame->element), SLICE("MathJax")) ||
          has_class(document, frame->element, "mjx-chtml")))
        return false;
    uint32_t part = frame->element, formula = 0;
    for (int i = 0; i < MATHJAX_WRAPPERS && !formula; i++) {
        part = first_element_in(document, part);
        formula = wrapped_math(document, element_after(document, part));
    }
    if (formula) {
        add_once(math, walk, frame, formula);
        math->last = frame->next;
    }
    return true;
}

void add_tex_script(const struct typeset_math *math, struct walk *walk, const struct frame *frame)
{
    slice type = script_type(walk->document, frame->element);
    if (!SLICE_STARTS(type, "math/tex") || math->last == frame->element ||
        frame[-1].computed.style.is_invisible)
        return;
    bool is_block = slice_find(type, SLICE("display"));
    htmlruns_style style = as_generated(frame[-1].run);
    if (is_block)
        flow_boundary(&walk->flow, true);
    flow_literal(&walk->flow, tex_as_line(walk, text_content(walk->document, frame->element)),
                 &style);
    if (is_block)
        flow_boundary(&walk->flow, true);
}
