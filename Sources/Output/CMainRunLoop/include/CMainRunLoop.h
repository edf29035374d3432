// This module has no calls: linking it is what counts. See main_run_loop.c.
