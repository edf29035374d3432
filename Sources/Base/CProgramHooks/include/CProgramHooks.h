/// For constructors. Has `handler` called once Swift and Foundation are ready, and before the program's `main`.
void sheen_before_main(void (*_Nonnull handler)(void));

/// Has `handler` called when the program ends. If that is by a call of `exit`, it runs before all that `atexit` knows.
void sheen_before_exit(void (*_Nonnull handler)(void));

/// Makes Foundation ask `home` for the home folder. `NULL` from it means the user's.
void sheen_provide_home(const char *_Nullable (*_Nonnull home)(void));

/// Gives the main bundle an identifier, unless its `Info.plist` has one.
void sheen_identify_main_bundle(const char *_Nonnull identifier);
