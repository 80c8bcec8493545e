/* The one way to fail: out of memory or past a limit, control jumps back to the public call.
 * Nothing leaks, because all memory belongs to a heap (heap.h) and none to a stack frame. */
#ifndef BASE_GUARD_H
#define BASE_GUARD_H

#include "base/compiler.h"

#include <htmlruns.h>
#include <setjmp.h>

struct guard {
    jmp_buf exit;
    htmlruns_status status;
    uint64_t work_left;
};

/* The price list of the work budget. A step is roughly a nanosecond, or a quarter of a byte kept.
 * Only work that can outgrow the input is charged. */
enum {
    COST_STEP = 1,
    COST_OUTPUT_BYTE = 4,
    COST_SELECTOR_STEP = 4,
    COST_VISIT = 16, /* to a value or an attribute, in a search that may be repeated */
    COST_CLONED_VALUE = 128,
    COST_RUN = 32
};

/* Runs task(argument) with `work` steps to spend, and returns how it ended. */
PRIVATE htmlruns_status guard_run(struct guard *guard, uint64_t work, void (*task)(void *),
                                  void *argument);

PRIVATE _Noreturn void guard_fail(struct guard *guard, htmlruns_status status);

static inline void spend(struct guard *guard, uint64_t steps)
{
    if (UNLIKELY(steps > guard->work_left))
        guard_fail(guard, HTMLRUNS_ERROR_WORK_LIMIT);
    guard->work_left -= steps;
}

/* For a stage that needs little of a large document's budget, and whose steps are slow: takes most
 * of it away, so that a refusal comes soon. The stage ends by adding the result to `work_left`. */
static inline uint64_t withhold_work(struct guard *guard)
{
    const uint64_t ample = 1 << 29;
    uint64_t withheld = guard->work_left > ample ? (guard->work_left - ample) / 32 * 31 : 0;
    guard->work_left -= withheld;
    return withheld;
}

#endif
