/// How often the calling thread has called malloc, or -1 where a sanitizer has taken malloc over.
long allocation_count(void);
