// Checks that a misuse of the SDK aborts, with a message that explains it.

#ifndef ASSERT_FAILS_H
#define ASSERT_FAILS_H

#include <assert.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/// Runs `misuse` in a child process, which must abort and log a text that contains `expected`.
static void assert_fails(void (*misuse)(void), const char *expected) {
    int ends[2];
    assert(pipe(ends) == 0);
    pid_t child = fork();
    assert(child >= 0);
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        misuse();
        _exit(0);
    }
    close(ends[1]);
    char log[1024] = "";
    FILE *stream = fdopen(ends[0], "r");
    assert(stream && fread(log, 1, sizeof log - 1, stream) < sizeof log - 1);
    fclose(stream);

    int status = 0;
    assert(waitpid(child, &status, 0) == child);
    bool is_explained = strstr(log, expected);
    if (!is_explained) {
        fprintf(stderr, "expected \"%s\" in the log:\n%s\n", expected, log);
    }
    assert(is_explained && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

#endif
