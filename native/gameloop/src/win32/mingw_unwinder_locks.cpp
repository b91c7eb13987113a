// The unwinder of 32-bit GCC takes its locks from MinGW's thread library, which then keeps a
// thread-local slot and two handles after every unloading of this DLL. The linker sends those calls
// here instead. They are made only while loading, unloading or throwing, so polling is enough.

#include <windows.h>

namespace {

constexpr LONG kFree = 0;
constexpr LONG kTaken = 1;
constexpr LONG kDone = 2;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {

int __wrap_pthread_once(LONG* state, void (*initialise)()) {
    if (InterlockedCompareExchange(state, kTaken, kFree) == kFree) {
        initialise();
        InterlockedExchange(state, kDone);
    }
    while (InterlockedCompareExchange(state, kDone, kDone) != kDone) {
        Sleep(1);
    }
    return 0;
}

int __wrap_pthread_mutex_lock(LONG* mutex) {
    while (InterlockedExchange(mutex, kTaken) == kTaken) {
        Sleep(1);
    }
    return 0;
}

int __wrap_pthread_mutex_unlock(LONG* mutex) {
    InterlockedExchange(mutex, kFree);
    return 0;
}

int __wrap_pthread_mutex_init(LONG* mutex, const void* /*attributes*/) {
    return __wrap_pthread_mutex_unlock(mutex);
}

int __wrap_pthread_mutex_destroy(LONG* /*mutex*/) {
    return 0;
}
}
// NOLINTEND(bugprone-reserved-identifier)
