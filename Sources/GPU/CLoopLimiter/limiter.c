// llvmpipe ends all of a shader's loops once a counter, which starts at 65,535, has run down. It has no setting for
// that, but it builds its code through LLVM's C interface and calls the counter "looplimiter". So the driver's import
// of `LLVMBuildStore` is pointed at a function that stores a constant there, and LLVM then folds the counter away.
//
// Changing the import, unlike exporting a symbol of that name, works however the program was linked.

#define _GNU_SOURCE
#include "CLoopLimiter.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static struct {
    void *(*build_store)(void *builder, void *value, void *pointer);
    const char *(*name_of)(void *value, size_t *length);
    void *(*type_of)(void *value);
    void *(*integer)(void *type, unsigned long long number, int is_signed);
} llvm;

static bool is_redirected;
static _Thread_local bool is_lifted;

static void *build_store(void *builder, void *value, void *pointer) {
    static const char counter[] = "looplimiter";
    size_t length;
    if (is_lifted && strncmp(llvm.name_of(pointer, &length), counter, sizeof counter - 1) == 0) {
        value = llvm.integer(llvm.type_of(value), 65535, false);
    }
    return llvm.build_store(builder, value, pointer);
}

struct import {
    const char *library;
    void **slot;
    bool is_read_only;
};

static const ElfW(Phdr) *segment(const struct dl_phdr_info *library, ElfW(Word) type) {
    for (int index = 0; index < library->dlpi_phnum; index++) {
        if (library->dlpi_phdr[index].p_type == type) return &library->dlpi_phdr[index];
    }
    return NULL;
}

static ElfW(Addr) dynamic_value(const struct dl_phdr_info *library, ElfW(Sxword) tag) {
    const ElfW(Dyn) *entry = (const void *)(library->dlpi_addr + segment(library, PT_DYNAMIC)->p_vaddr);
    while (entry->d_tag != DT_NULL && entry->d_tag != tag) entry++;
    return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

// The loader makes these absolute on some processors, and leaves them relative on others.
static const void *dynamic_table(const struct dl_phdr_info *library, ElfW(Sxword) tag) {
    ElfW(Addr) address = dynamic_value(library, tag);
    return (const void *)(address < library->dlpi_addr ? library->dlpi_addr + address : address);
}

static void **imported_slot(const struct dl_phdr_info *library, ElfW(Sxword) table, ElfW(Sxword) size) {
    const ElfW(Sym) *symbols = dynamic_table(library, DT_SYMTAB);
    const char *names = dynamic_table(library, DT_STRTAB);
    const ElfW(Rela) *relocations = dynamic_table(library, table);
    size_t count = dynamic_value(library, size) / sizeof *relocations;
    for (size_t index = 0; index < count; index++) {
        const ElfW(Sym) *symbol = &symbols[ELF64_R_SYM(relocations[index].r_info)];
        if (symbol->st_shndx == SHN_UNDEF && strcmp(names + symbol->st_name, "LLVMBuildStore") == 0) {
            return (void **)(library->dlpi_addr + relocations[index].r_offset);
        }
    }
    return NULL;
}

static int find_import(struct dl_phdr_info *library, size_t size, void *result) {
    // Mesa's drivers are one file under many names.
    bool is_mesa = strstr(library->dlpi_name, "_dri.so") || strstr(library->dlpi_name, "libgallium");
    if (!is_mesa || !segment(library, PT_DYNAMIC)) return 0;
    void **slot = imported_slot(library, DT_JMPREL, DT_PLTRELSZ);
    if (!slot) slot = imported_slot(library, DT_RELA, DT_RELASZ);
    if (!slot) return 0;
    // The loader protects the whole pages of this segment.
    const ElfW(Phdr) *sealed = segment(library, PT_GNU_RELRO);
    ElfW(Addr) start = sealed ? library->dlpi_addr + sealed->p_vaddr : 0;
    ElfW(Addr) end = sealed ? (start + sealed->p_memsz) & -(ElfW(Addr))getpagesize() : 0;
    bool is_read_only = start <= (ElfW(Addr))slot && (ElfW(Addr))slot < end;
    *(struct import *)result = (struct import){library->dlpi_name, slot, is_read_only};
    return 1;
}

static void redirect_import(void) {
    struct import import;
    if (sizeof(void *) != 8 || !dl_iterate_phdr(find_import, &import)) return;
    // Never closed, so that the driver cannot be loaded afresh.
    void *driver = dlopen(import.library, RTLD_LAZY | RTLD_NOLOAD);
    if (!driver) return;
    llvm.build_store = dlsym(driver, "LLVMBuildStore");
    llvm.name_of = dlsym(driver, "LLVMGetValueName2");
    llvm.type_of = dlsym(driver, "LLVMTypeOf");
    llvm.integer = dlsym(driver, "LLVMConstInt");
    if (!llvm.build_store || !llvm.name_of || !llvm.type_of || !llvm.integer) return;
    void *page = (void *)((ElfW(Addr))import.slot & -(ElfW(Addr))getpagesize());
    if (import.is_read_only && mprotect(page, getpagesize(), PROT_READ | PROT_WRITE) != 0) return;
    __atomic_store_n(import.slot, (void *)build_store, __ATOMIC_RELEASE);
    if (import.is_read_only) mprotect(page, getpagesize(), PROT_READ);
    is_redirected = true;
}

bool sheen_lift_loop_limiter(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, redirect_import);
    is_lifted = true;
    return is_redirected;
}
