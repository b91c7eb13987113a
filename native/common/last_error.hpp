#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace quatd {

// A failure that an export reports as a status code and a message.
class StatusError : public std::runtime_error {
public:
    StatusError(std::int32_t status, const std::string& message)
        : std::runtime_error(message), status_(status) {}

    // Blames an argument, whose name must be a literal. The message is the name, then the cause.
    StatusError(std::int32_t status, const char* argument, const std::string& cause)
        : std::runtime_error(argument + (" " + cause)), status_(status), argument_(argument) {}

    std::int32_t status() const { return status_; }
    const char* argument() const { return argument_; }

private:
    std::int32_t status_;
    const char* argument_ = "";
};

namespace detail {
// Plain characters, because MinGW runs thread_local destructors after freeing their storage.
inline std::array<char, 512>& error_text() {
    thread_local std::array<char, 512> text{};
    return text;
}

inline const char*& error_argument() {
    thread_local const char* argument = "";
    return argument;
}

inline void set_last_error(std::string_view message, const char* argument = "") {
    error_argument() = argument;
    auto& text = error_text();
    std::size_t length = message.copy(text.data(), text.size() - 1);
    // A cut must not leave half a UTF-8 character.
    while (length > 0 && length < message.size() &&
           (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    text[length] = '\0';
}
}  // namespace detail

// The message of this thread's latest failure in this library.
inline const char* last_error() {
    return detail::error_text().data();
}

// The argument that it blames; empty if none.
inline const char* last_error_argument() {
    return detail::error_argument();
}

// The message without that name.
inline const char* last_error_cause() {
    const std::size_t name = std::string_view(last_error_argument()).size();
    return last_error() + (name > 0 ? name + 1 : 0);
}

// Runs an export's body so that no exception crosses the C boundary. Returns zero for success, a
// StatusError's own status, or `unexpected` for anything else.
template <typename Body>
std::int32_t guard(std::int32_t unexpected, Body&& body) noexcept {
    try {
        std::forward<Body>(body)();
        return 0;
    } catch (const StatusError& error) {
        detail::set_last_error(error.what(), error.argument());
        return error.status();
    } catch (const std::exception& error) {
        detail::set_last_error(error.what());
    } catch (...) {
        detail::set_last_error("an unknown exception was thrown");
    }
    return unexpected;
}

}  // namespace quatd
