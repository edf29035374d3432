#include <stdbool.h>
#include <stdint.h>

/// Whether the program has an `@main` of its own, which `sheen` compiles under another name.
bool sheen_has_app_main(void);
/// Calls it.
int sheen_call_app_main(int count, char *_Nullable *_Nonnull arguments);

/// Moves the stepped clock to `nanoseconds` after the launch, and fires the timers that are then due.
void sheen_clock_step(int64_t nanoseconds);
/// When the first timer is due, in nanoseconds after the launch; `INT64_MAX` if there is none.
int64_t sheen_clock_next_timer(void);
/// Whether every other thread is asleep. If so, `activity` gets a number that differs after any of them has run.
bool sheen_other_threads_sleep(uint64_t *_Nonnull activity);
/// Serves what is ready in the main run loop without waiting, and returns whether the main queue had a job.
bool sheen_run_main_loop_once(void);
