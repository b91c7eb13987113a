// Loads, uses and frees the DLL again and again, as a host of plug-ins does.

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <utility>

#include "dll/process.hpp"
#include "gameloop.h"

namespace {

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define CALL(function) std::bit_cast<decltype(&function)>(GetProcAddress(module, #function))

void load_use_and_free() {
    HMODULE module = LoadLibraryW((program_folder() / "gameloop.dll").c_str());
    ASSERT_NE(module, nullptr);
    gl_loop_settings settings{};
    gl_loop loop = 0;
    ASSERT_EQ(CALL(gl_loop_default_settings)(&settings, sizeof settings), GAMELOOP_OK);
    settings.render = [](void*, const gl_frame*) {
        PostQuitMessage(0);
        return 1;
    };
    ASSERT_EQ(CALL(gl_loop_create)(&settings, &loop), GAMELOOP_OK);
    ASSERT_EQ(CALL(gl_loop_start)(loop), GAMELOOP_OK);
    ASSERT_EQ(CALL(gl_run_message_loop)(nullptr), GAMELOOP_OK);
    ASSERT_EQ(CALL(gl_loop_destroy)(loop), GAMELOOP_OK);
    ASSERT_EQ(CALL(gl_loop_destroy)(loop), GAMELOOP_INVALID_HANDLE);
    ASSERT_EQ(CALL(gl_timer_sleep_until)(CALL(gl_timer_now_ns)() + 20'000, 0), GAMELOOP_OK);
    FreeLibrary(module);
    ASSERT_EQ(GetModuleHandleW(L"gameloop.dll"), nullptr);
}

// Each allocator hands out its lowest free slot.
std::pair<DWORD, DWORD> first_free_slots() {
    const std::pair slots{TlsAlloc(), FlsAlloc(nullptr)};
    TlsFree(slots.first);
    FlsFree(slots.second);
    return slots;
}

std::size_t heap_in_use() {
    std::array<HANDLE, 64> heaps{};
    std::size_t bytes = 0;
    for (DWORD i = GetProcessHeaps(heaps.size(), heaps.data()); i-- > 0;) {
        for (PROCESS_HEAP_ENTRY entry{}; HeapWalk(heaps.at(i), &entry);) {
            bytes += (entry.wFlags & PROCESS_HEAP_ENTRY_BUSY) != 0 ? entry.cbData : 0;
        }
    }
    return bytes;
}

TEST(Unloading, LeavesNoHandleThreadSlotOrMemoryBehind) {
    // These hold the system's DLLs, so that only ours comes and goes.
    for (const wchar_t* name : {L"dwmapi.dll", L"winmm.dll", L"wtsapi32.dll"}) {
        ASSERT_NE(LoadLibraryW(name), nullptr);
    }
    ASSERT_NO_FATAL_FAILURE(load_use_and_free());
    const int handles = handle_count();
    const int threads = thread_count();
    const auto slots = first_free_slots();
    const std::size_t heap = heap_in_use();
    constexpr std::size_t kCycles = 1200;
    for (std::size_t cycle = 0; cycle < kCycles; ++cycle) {
        ASSERT_NO_FATAL_FAILURE(load_use_and_free());
    }
    EXPECT_LE(handle_count(), handles);
    EXPECT_LE(thread_count(), threads);
    EXPECT_EQ(first_free_slots(), slots);
    EXPECT_LT(heap_in_use(), heap + kCycles * 8);
}

}  // namespace
