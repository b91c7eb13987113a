// Makes GCC's static runtime safe to unload. Its own emulation of thread_local takes one of the
// process's thread-local slots at each load and never frees it, and aborts when they run out. Its
// reserve for exceptions is never freed either.

#include <windows.h>

#include <cstddef>
#include <cstdlib>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier, misc-use-internal-linkage): these are the runtime's
// names.
namespace __gnu_cxx {
void __freeres() noexcept;
}
extern "C" void* __emutls_get_address(void* control);
// NOLINTEND(bugprone-reserved-identifier, misc-use-internal-linkage)

namespace {

// What the compiler emits for each thread_local variable.
struct Control {
    std::size_t size;
    std::size_t alignment;
    void* unused;
    const void* initial_value;
};

// One thread's copy of one variable, which follows this header.
struct alignas(MEMORY_ALLOCATION_ALIGNMENT) Copy {
    Copy* next;
    const Control* control;
};

void WINAPI free_copies(void* first) {
    for (auto* copy = static_cast<Copy*>(first); copy;) {
        Copy* const next = copy->next;
        std::free(copy);
        copy = next;
    }
}

DWORD slot = FLS_OUT_OF_INDEXES;

// The priority puts these before every other constructor and after every other destructor.
[[gnu::constructor(101)]] void load() {
    slot = FlsAlloc(free_copies);
}

[[gnu::destructor(101)]] void unload() {
    FlsFree(slot);
    __gnu_cxx::__freeres();
}

}  // namespace

void* __emutls_get_address(void* control) {  // NOLINT(bugprone-reserved-identifier)
    // Reading the slot clears the error that a caller may be about to report.
    const DWORD error = GetLastError();
    auto* const first = static_cast<Copy*>(FlsGetValue(slot));
    Copy* copy = first;
    while (copy && copy->control != control) {
        copy = copy->next;
    }
    if (!copy) {
        const auto* variable = static_cast<const Control*>(control);
        copy = static_cast<Copy*>(std::calloc(1, sizeof(Copy) + variable->size));
        if (!copy || !FlsSetValue(slot, copy)) {
            std::abort();
        }
        *copy = {first, variable};
        if (variable->initial_value) {
            std::memcpy(copy + 1, variable->initial_value, variable->size);
        }
    }
    SetLastError(error);
    return copy + 1;
}
