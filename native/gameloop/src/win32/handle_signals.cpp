#include "win32/handle_signals.hpp"

#include <array>
#include <bit>
#include <utility>

#include "win32/clock.hpp"

namespace gameloop::win32 {
namespace {

HANDLE to_handle(std::uint64_t handle) {
    return reinterpret_cast<HANDLE>(static_cast<std::uintptr_t>(handle));
}

}  // namespace

UniqueHandle HandleSignals::duplicate(std::uint64_t handle) {
    HANDLE given = to_handle(handle);
    HANDLE copy = nullptr;
    // To DuplicateHandle, INVALID_HANDLE_VALUE means this process.
    if (given == INVALID_HANDLE_VALUE ||
        !DuplicateHandle(GetCurrentProcess(), given, GetCurrentProcess(), &copy, 0, FALSE,
                         DUPLICATE_SAME_ACCESS)) {
        throw quatd::StatusError(GAMELOOP_INVALID_ARGUMENT, "pacing_handle",
                                 "is not an open handle");
    }
    return UniqueHandle(copy);
}

bool HandleSignals::is_same_object(std::uint64_t handle, HANDLE copy) {
    // Windows has it since version 10, and older ones must still load this DLL.
    const auto compare = std::bit_cast<BOOL(WINAPI*)(HANDLE, HANDLE)>(
        GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CompareObjectHandles"));
    return compare == nullptr || compare(to_handle(handle), copy) != FALSE;
}

HandleSignals::HandleSignals(UniqueHandle handle, std::shared_ptr<TickLine> line)
    : handle_(std::move(handle)), line_(std::move(line)) {}

void HandleSignals::listen() {
    if (state_ != State::resting) {
        return;
    }
    if (!thread_) {
        quitting_ = false;
        thread_.emplace([this] { run(); });
    }
    state_ = State::listening;
    SetEvent(changed_.get());
}

void HandleSignals::stop_listening() {
    if (!thread_) {
        return;
    }
    quitting_ = true;
    SetEvent(changed_.get());
    thread_->join();
    thread_.reset();
    // Each call fails on the other kind of object.
    if (state_ == State::listening ||
        (holds_signal() &&
         (ReleaseSemaphore(handle_.get(), 1, nullptr) || SetEvent(handle_.get())))) {
        state_ = State::resting;
    }
}

// A wait takes a signal, so the handle is waited on only while a frame is wanted for it.
void HandleSignals::run() {
    const std::array handles{changed_.get(), handle_.get()};
    while (!quitting_) {
        const DWORD count = state_ == State::listening ? 2 : 1;
        const DWORD result = WaitForMultipleObjects(count, handles.data(), FALSE, INFINITE);
        if (result != WAIT_OBJECT_0) {
            state_ = result == WAIT_OBJECT_0 + 1 ? State::holding : State::failed;
            line_->ticks.send(now());
        }
    }
}

}  // namespace gameloop::win32
