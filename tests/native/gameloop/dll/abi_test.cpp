#include <string>
#include <vector>

#include "dll/fixture.hpp"

namespace {

// The loaded DLL's own tables.
class Abi : public testing::Test {
protected:
    template <typename T>
    const T* at(DWORD offset) const {
        return reinterpret_cast<const T*>(reinterpret_cast<const char*>(module) + offset);
    }

    template <typename T>
    const T* table(int index) const {
        const auto* headers =
            at<IMAGE_NT_HEADERS>(static_cast<DWORD>(at<IMAGE_DOS_HEADER>(0)->e_lfanew));
        return at<T>(headers->OptionalHeader.DataDirectory[index].VirtualAddress);
    }

    HMODULE module = GetModuleHandleW(L"gameloop.dll");
};

TEST_F(Abi, TheExportsAreExactlyThese) {
    const auto* exports = table<IMAGE_EXPORT_DIRECTORY>(IMAGE_DIRECTORY_ENTRY_EXPORT);
    std::vector<std::string> names(exports->NumberOfNames);
    for (std::size_t i = 0; i < names.size(); ++i) {
        names[i] = at<char>(at<DWORD>(exports->AddressOfNames)[i]);
    }
    // Those are private to the NuGet package, whose tests resolve them.
    std::erase_if(names, [](const std::string& name) { return name.starts_with("gl_pixels_"); });
    const std::vector<std::string> expected{"gl_abi_version",
                                            "gl_before_dispatch",
                                            "gl_is_app_idle",
                                            "gl_last_error",
                                            "gl_last_error_argument",
                                            "gl_last_error_cause",
                                            "gl_loop_abandon",
                                            "gl_loop_advance",
                                            "gl_loop_check_settings",
                                            "gl_loop_create",
                                            "gl_loop_default_settings",
                                            "gl_loop_destroy",
                                            "gl_loop_get_display",
                                            "gl_loop_get_recent_frames",
                                            "gl_loop_get_settings",
                                            "gl_loop_get_state",
                                            "gl_loop_get_statistics",
                                            "gl_loop_request_frame",
                                            "gl_loop_set_settings",
                                            "gl_loop_start",
                                            "gl_loop_step",
                                            "gl_loop_stop",
                                            "gl_run_idle_loop",
                                            "gl_run_message_loop",
                                            "gl_run_overdue_frames",
                                            "gl_timer_counter",
                                            "gl_timer_frequency_hz",
                                            "gl_timer_limiter_create",
                                            "gl_timer_limiter_destroy",
                                            "gl_timer_limiter_set_rate",
                                            "gl_timer_limiter_wait",
                                            "gl_timer_now_ns",
                                            "gl_timer_sleep_until"};
    EXPECT_EQ(names, expected);
    EXPECT_EQ(gl_abi_version(), GAMELOOP_ABI_VERSION);
}

TEST_F(Abi, OnlySystemDllsAreNeeded) {
    using testing::StrCaseEq;
    const auto* import = table<IMAGE_IMPORT_DESCRIPTOR>(IMAGE_DIRECTORY_ENTRY_IMPORT);
    ASSERT_NE(import->Name, 0);
    for (; import->Name != 0; ++import) {
        EXPECT_THAT(at<char>(import->Name),
                    testing::AnyOf(StrCaseEq("kernel32.dll"), StrCaseEq("user32.dll"),
                                   StrCaseEq("winmm.dll"), StrCaseEq("dwmapi.dll"),
                                   StrCaseEq("wtsapi32.dll"), StrCaseEq("msvcrt.dll"),
                                   testing::StartsWith("api-ms-win-")));
    }
}

}  // namespace
