#include "core/sized_structs.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <span>

#include "core/settings.hpp"

namespace gameloop {
namespace {

// A struct's size in each version of the header, oldest first.
constexpr std::array<std::uint32_t, 2> kSettingsSizes{offsetof(gl_loop_settings, pacing_handle),
                                                      sizeof(gl_loop_settings)};
constexpr std::array<std::uint32_t, 1> kDisplaySizes{sizeof(gl_loop_display)};

// The bytes that both sides know, which never end inside a field.
std::uint32_t common_size(std::span<const std::uint32_t> sizes, std::uint32_t struct_size) {
    check_range("struct_size", struct_size, sizes.front(), GAMELOOP_MAX_STRUCT_SIZE);
    return *std::prev(std::ranges::upper_bound(sizes, struct_size));
}

void write(const void* from, void* to, std::span<const std::uint32_t> sizes,
           std::uint32_t struct_size) {
    const std::uint32_t common = common_size(sizes, struct_size);
    std::memset(to, 0, struct_size);
    std::memcpy(to, from, common);
    std::memcpy(to, &struct_size, sizeof struct_size);
}

}  // namespace

gl_loop_settings read_settings(const gl_loop_settings* from) {
    check_not_null("settings", from);
    std::uint32_t struct_size = 0;
    std::memcpy(&struct_size, from, sizeof struct_size);
    gl_loop_settings settings = default_settings();
    std::memcpy(&settings, from, common_size(kSettingsSizes, struct_size));
    return settings;
}

void write_settings(const gl_loop_settings& from, gl_loop_settings* to, std::uint32_t struct_size) {
    check_not_null("settings", to);
    write(&from, to, kSettingsSizes, struct_size);
}

void write_display(const gl_loop_display& from, gl_loop_display* to, std::uint32_t struct_size) {
    check_not_null("display", to);
    write(&from, to, kDisplaySizes, struct_size);
}

}  // namespace gameloop
