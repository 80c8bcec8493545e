/* Messages on standard error. File names and arguments in them cannot reach the terminal raw. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

enum { EXIT_INPUT_FAILED = 1, EXIT_USAGE = 2 };

/* What the program ends with, also when a closed pipe ends it early. */
extern int exit_status;

__attribute__((format(printf, 1, 2))) void report(const char *format, ...);
__attribute__((format(printf, 1, 2))) _Noreturn void fail_usage(const char *format, ...);

#endif
