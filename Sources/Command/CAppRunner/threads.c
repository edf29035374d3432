// This runs between all the frames of a snapshot, and must not itself wake a thread, as Foundation might.

#include "CAppRunner.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool thread_sleeps(const char *thread, uint64_t *activity) {
    char text[320];
    snprintf(text, sizeof text, "/proc/self/task/%s/status", thread);
    FILE *status = fopen(text, "re");
    if (!status) return false;
    char state = 'R';
    unsigned long switches = 0;
    while (fgets(text, sizeof text, status)) {
        sscanf(text, "State: %c", &state);
        sscanf(text, "voluntary_ctxt_switches: %lu", &switches);
    }
    fclose(status);
    *activity = *activity * 1000003 + switches + 1;
    return state == 'S';
}

bool sheen_other_threads_sleep(uint64_t *activity) {
    *activity = 0;
    DIR *threads = opendir("/proc/self/task");
    if (!threads) return true;
    bool all_sleep = true;
    for (struct dirent *entry; all_sleep && (entry = readdir(threads));) {
        int thread = atoi(entry->d_name);
        if (thread != 0 && thread != getpid()) all_sleep = thread_sleeps(entry->d_name, activity);
    }
    closedir(threads);
    return all_sleep;
}

// `RunLoop` does not tell whether it has done anything, and Core Foundation does.
extern const void *const kCFRunLoopDefaultMode;
extern int32_t CFRunLoopRunInMode(const void *mode, double seconds, unsigned char returns_after_source);

bool sheen_run_main_loop_once(void) {
    const int32_t handled_source = 4;
    return CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, true) == handled_source;
}
