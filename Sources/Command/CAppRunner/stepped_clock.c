// A program that takes snapshots is linked with each `sheen_stepped_X` in the place of the C library's `X`. Dates,
// `Task.sleep`, `asyncAfter` and `Timer` all come down to these calls, so all of them follow a clock that only
// `sheen_clock_step` moves. It is C because the Swift runtime itself reads the time.

#include "CAppRunner.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

static const int64_t second = 1000000000;
// 15 January 2025, 09:41 UTC.
static const int64_t launch_date = 1736934060 * second;
// Not zero, which Dispatch takes to mean "now".
static const int64_t launch_uptime = 100 * second;

static _Atomic int64_t elapsed;

enum { timer_limit = 64 };
static struct timer { bool is_set; int descriptor; int64_t due; } timers[timer_limit];
static pthread_mutex_t timers_lock = PTHREAD_MUTEX_INITIALIZER;

int sheen_stepped_clock_gettime(clockid_t clock, struct timespec *result) {
    if (clock < 0 || clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID) {
        return (int)syscall(SYS_clock_gettime, clock, result);
    }
    bool is_date = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
    int64_t time = (is_date ? launch_date : launch_uptime) + elapsed;
    *result = (struct timespec){time / second, time % second};
    return 0;
}

int sheen_stepped_gettimeofday(struct timeval *result, void *zone) {
    int64_t time = launch_date + elapsed;
    if (result) *result = (struct timeval){time / second, time % second / 1000};
    return 0;
}

// The kernel's timer stays off until its stepped time comes, and is then given a time that has long passed.
static int set_kernel_timer(int descriptor, bool fires) {
    struct itimerspec setting = {.it_value.tv_nsec = fires};
    return (int)syscall(SYS_timerfd_settime, descriptor, TFD_TIMER_ABSTIME, &setting, 0);
}

static int64_t due_time(struct timespec value, int flags) {
    if (value.tv_sec < 0 || value.tv_sec >= INT64_MAX / second / 2) return INT64_MAX;
    int64_t time = value.tv_sec * second + value.tv_nsec;
    if (time == 0) return INT64_MAX;
    if (!(flags & TFD_TIMER_ABSTIME)) return elapsed + time;
    // A date is told from an uptime by its size.
    return time - (time > launch_date / 2 ? launch_date : launch_uptime);
}

// Dispatch and the run loop only set timers that fire once.
int sheen_stepped_timerfd_settime(int descriptor, int flags, const struct itimerspec *setting, struct itimerspec *old) {
    if (old) *old = (struct itimerspec){0};
    pthread_mutex_lock(&timers_lock);
    int64_t due = due_time(setting->it_value, flags);
    struct timer *vacant = 0;
    for (struct timer *timer = timers; timer < timers + timer_limit; timer++) {
        if (timer->descriptor == descriptor) timer->is_set = false;
        if (!timer->is_set) vacant = timer;
    }
    if (vacant && due > elapsed && due != INT64_MAX) *vacant = (struct timer){true, descriptor, due};
    int result = set_kernel_timer(descriptor, due <= elapsed);
    pthread_mutex_unlock(&timers_lock);
    return result;
}

void sheen_clock_step(int64_t nanoseconds) {
    pthread_mutex_lock(&timers_lock);
    elapsed = nanoseconds;
    for (struct timer *timer = timers; timer < timers + timer_limit; timer++) {
        if (!timer->is_set || timer->due > nanoseconds) continue;
        timer->is_set = false;
        set_kernel_timer(timer->descriptor, true);
    }
    pthread_mutex_unlock(&timers_lock);
}

int64_t sheen_clock_next_timer(void) {
    int64_t first = INT64_MAX;
    pthread_mutex_lock(&timers_lock);
    for (struct timer *timer = timers; timer < timers + timer_limit; timer++) {
        if (timer->is_set && timer->due < first) first = timer->due;
    }
    pthread_mutex_unlock(&timers_lock);
    return first;
}
