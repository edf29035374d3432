// Every way to the home folder in Foundation, `~` included, first asks `secure_getenv` for `CFFIXED_USER_HOME`.
// Answering here leaves the environment itself as it is, for other libraries and for child processes.

#define _GNU_SOURCE
#include "CProgramHooks.h"

#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

static const char *(*provider)(void);

void sheen_provide_home(const char *(*home)(void)) { provider = home; }

char *secure_getenv(const char *name) {
    const char *home = provider && strcmp(name, "CFFIXED_USER_HOME") == 0 ? provider() : NULL;
    if (home) return (char *)home;
    return getauxval(AT_SECURE) ? NULL : getenv(name);
}
