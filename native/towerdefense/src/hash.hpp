#pragma once

#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace quatd::td {

// 64-bit FNV-1a. Saves and best scores hold its results, so it may never change.
constexpr std::uint64_t hash_bytes(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return hash;
}

inline std::string to_hex(std::uint64_t value) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += digits[static_cast<std::size_t>((value >> shift) & 0xFU)];
    }
    return text;
}

// Takes only what to_hex gives.
inline std::optional<std::uint64_t> from_hex(std::string_view text) {
    std::uint64_t value = 0;
    const char* const first = std::to_address(text.begin());
    std::from_chars(first, first + text.size(), value, 16);
    return to_hex(value) == text ? std::optional(value) : std::nullopt;
}

}  // namespace quatd::td
