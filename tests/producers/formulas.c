/* A formula shows once, and TeX reads as MathML does. */
#include "support/examples.h"

#define X_MATH "<math><mi>x</mi></math>"
#define TEX(source) "<body><script type=math/tex>" source "</script>"

/* clang-format off */
static const struct example twins[] = {
    {"KaTeX without its sheet", "a <span>" X_MATH "</span><span aria-hidden=true>drawn</span> b", "a {gen|x} b"},
    {"KaTeX with it", "a <span style='position:absolute;clip:rect(1px,1px,1px,1px)'>" X_MATH "</span><span aria-hidden=true>drawn</span> b", "a {gen|x} b"},
    {"Wikipedia", "a<span style=display:none><math display=block><mi>x</mi></math></span><img aria-hidden=true alt={x}>b", "a\n{gen|x}\nb"},
    {"MathJax 3", "<mjx-container><mjx-math aria-hidden=true>drawn</mjx-math><mjx-assistive-mml>" X_MATH "</mjx-assistive-mml></mjx-container>", "{gen|x}"},
    {"MathJax 2", "<span class=MathJax><nobr aria-hidden=true>drawn</nobr><span>" X_MATH "</span></span><script type=math/tex>y</script>" TEX("z"), "{gen|xz}"},
    {"its preview", "<span class=MathJax_Preview>[math]</span><script type=math/tex>y</script>", "{gen|y}"},
    {"other text before a script", "<span>a</span><script type=math/tex>y</script><script>b</script>", "a{gen|y}"},
    {"a displayed script", "a<script type='math/tex; mode=display'>y</script>b", "a\n\n{gen|y}\n\nb"},
};

static const struct example notation[] = {
    {"fractions and roots", TEX("x=\\frac{-b\\pm\\sqrt{b^2-4ac}}{2a}"), "{gen|x = (-b ± √(b^2 - 4ac))/(2a)}"},
    {"arguments without braces", TEX("2\\frac12+x^23+\\sqrt[3]8"), "{gen|2 1/2 + x^2 3 + root[3](8)}"},
    {"limits and functions", TEX("\\sum_{i=1}^n a_i\\log\\left(\\mathbf{x}\\right)"), "{gen|∑_(i = 1)^n a_i log(x)}"},
    {"words and cases", TEX("\\begin{cases}1&\\text{if so}\\\\-1&\\Gamma\\end{cases}"), "{gen|{1 if so; -1 Γ}"},
    {"accents", TEX("\\hat x") " <math><mover><mi>x</mi><mo>^</mo></mover></math>", "{gen|x\u0302} {gen|x\u0302}"},
    {"what is not known stays", TEX("\\mine{a+b} % no more"), "{gen|\\mine{a + b}}"},
    {"braces that do not match", TEX("}a^{bc"), "{gen|a^(bc)}"},
    {"a sign in MathML", "<math><mi>f</mi><mo>&af;</mo><mo>(</mo><mo>−</mo><msup><mi>x</mi><mn>2</mn></msup><mo>)</mo><mo>=</mo><mo>(</mo></math>", "{gen|f(−x^2) = (}"},
};
/* clang-format on */

int main(void)
{
    return RUN_EXAMPLES(twins, as_runs) + RUN_EXAMPLES(notation, as_runs);
}
