#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "core/settings.hpp"
#include "gameloop.h"
#include "handle_table.hpp"
#include "last_error.hpp"
#include "win32/thread.hpp"

namespace gameloop::win32 {

template <typename Body>
gl_status run_export(Body&& body) noexcept {
    return quatd::guard(GAMELOOP_SYSTEM_ERROR, std::forward<Body>(body));
}

// The handles of one kind. Each kind flips its own bits, so that a limiter is never a loop.
template <typename T>
class Handles {
public:
    constexpr Handles(const char* name, std::uint8_t kind) noexcept
        : name_(name), kind_(std::uint64_t{kind} << 24U) {}

    std::uint64_t add(std::shared_ptr<T> object) { return table_.add(std::move(object)) ^ kind_; }
    std::shared_ptr<T> get(std::uint64_t handle) {
        return found(table_.find(handle ^ kind_), handle);
    }
    std::shared_ptr<T> remove(std::uint64_t handle) {
        return found(table_.remove(handle ^ kind_), handle);
    }

private:
    std::shared_ptr<T> found(std::shared_ptr<T> object, std::uint64_t handle) const {
        if (!object) {
            throw quatd::StatusError(GAMELOOP_INVALID_HANDLE, name_,
                                     handle == 0 ? "is null" : "was destroyed, or never created");
        }
        return object;
    }

    const char* name_;
    std::uint64_t kind_;
    quatd::HandleTable<T, Mutex> table_;
};

}  // namespace gameloop::win32
