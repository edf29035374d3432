#pragma once

#include <stdbool.h>

/// Makes llvmpipe leave its cap on loops out of the shaders that it compiles on the calling thread from now on.
/// It does nothing to a driver that is built otherwise, and then returns false.
bool sheen_lift_loop_limiter(void);
