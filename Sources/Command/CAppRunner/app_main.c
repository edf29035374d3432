#include "CAppRunner.h"

// Weak, since a folder of previews has none. Swift cannot declare that.
extern int sheen_app_main(int, char **) __attribute__((weak));

bool sheen_has_app_main(void) { return &sheen_app_main != 0; }

int sheen_call_app_main(int count, char **arguments) { return sheen_app_main(count, arguments); }
