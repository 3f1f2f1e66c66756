/* The child of a fork can ask a dictionary that other threads were asking. */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"

#define FORKS 600

static wl_dict *dict;

static void *ask_for_ever(void *unused) {
    while (wl_dict_ladder_length(dict, "cold", "cord") == 2) continue;
    abort();
    return unused;
}

int main(void) {
    pthread_t thread;
    int answered = 0, status;
    dict = dict_of(words_of("cold cord card"), 0);
    for (int i = 0; i < 2; i++) CHECK(!pthread_create(&thread, NULL, ask_for_ever, NULL));
    for (; answered < FORKS; answered++) {
        pid_t child = fork();
        if (child == 0) {
            alarm(30); /* A child that hangs is killed. */
            _exit(wl_dict_ladder_length(dict, "cold", "card"));
        }
        if (waitpid(child, &status, 0) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) != 3) break;
    }
    CHECK_EQUAL(answered, FORKS);
    return checks_finish();
}
