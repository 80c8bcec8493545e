/* Catches and names failures. */
#include "base/guard.h"

htmlruns_status guard_run(struct guard *guard, uint64_t work, void (*task)(void *), void *argument)
{
    guard->status = HTMLRUNS_OK;
    guard->work_left = work;
    if (setjmp(guard->exit) == 0)
        task(argument);
    return guard->status;
}

COLD void guard_fail(struct guard *guard, htmlruns_status status)
{
    guard->status = status;
    longjmp(guard->exit, 1);
}

const char *htmlruns_status_message(htmlruns_status status)
{
    switch (status) {
    case HTMLRUNS_OK: return "no error";
    case HTMLRUNS_ERROR_MEMORY: return "out of memory";
    case HTMLRUNS_ERROR_INPUT_LIMIT: return "the document is larger than the input size limit";
    case HTMLRUNS_ERROR_DEPTH_LIMIT: return "elements are nested deeper than the depth limit";
    case HTMLRUNS_ERROR_WORK_LIMIT:
        return "the document takes more than the work limit for its size";
    case HTMLRUNS_ERROR_ENCODING: return "the encoding is not named, or not supported";
    case HTMLRUNS_ERROR_SELECTOR: return "bad or unsupported selector";
    case HTMLRUNS_ERROR_ARGUMENT: return "invalid argument";
    case HTMLRUNS_ERROR_WRITE: return "the output could not be written";
    case HTMLRUNS_ERROR_NOT_HTML: return "the input is not HTML";
    }
    return "unknown status";
}
