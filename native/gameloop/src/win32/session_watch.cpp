#include "win32/session_watch.hpp"

#include <versionhelpers.h>
#include <wtsapi32.h>

#include <bit>

namespace gameloop::win32 {
namespace {

// GUID_SESSION_DISPLAY_STATUS, which MinGW's libraries lack.
constexpr GUID kDisplayStatus{
    0x2B84C20E, 0xAD23, 0x4DDF, {0x93, 0xDB, 0x05, 0xFF, 0xBD, 0x7E, 0xFC, 0xA5}};

// WTSSessionInfoEx and the start of WTSINFOEXW, which MinGW's headers lack.
constexpr auto kSessionInfoEx = std::bit_cast<WTS_INFO_CLASS>(25);
struct SessionInfo {
    DWORD level;
    alignas(LARGE_INTEGER) ULONG id;
    WTS_CONNECTSTATE_CLASS state;
    LONG flags;
};
constexpr LONG kLocked = 0;

Session present_session() {
    Session session{.remote = GetSystemMetrics(SM_REMOTESESSION) != 0};
    LPWSTR buffer = nullptr;
    DWORD size = 0;
    // Windows 7 reports locked and unlocked the wrong way round.
    if (IsWindows8OrGreater() &&
        WTSQuerySessionInformationW(WTS_CURRENT_SERVER_HANDLE, WTS_CURRENT_SESSION, kSessionInfoEx,
                                    &buffer, &size)) {
        session.locked = reinterpret_cast<const SessionInfo*>(buffer)->flags == kLocked;
        WTSFreeMemory(buffer);
    }
    return session;
}

}  // namespace

// Either registration may fail, as early in a logon. The session then counts as watched, since
// nothing would say when it is unlocked.
SessionWatch::SessionWatch(HWND window) : window_(window) {
    if (WTSRegisterSessionNotification(window, NOTIFY_FOR_THIS_SESSION)) {
        session_ = present_session();
    }
    power_ = RegisterPowerSettingNotification(window, &kDisplayStatus, DEVICE_NOTIFY_WINDOW_HANDLE);
}

SessionWatch::~SessionWatch() {
    if (power_) {
        UnregisterPowerSettingNotification(power_);
    }
    WTSUnRegisterSessionNotification(window_);
}

bool SessionWatch::on_message(UINT message, WPARAM w, LPARAM l) {
    if (message == WM_POWERBROADCAST && w == PBT_POWERSETTINGCHANGE) {
        const auto* setting = reinterpret_cast<const POWERBROADCAST_SETTING*>(l);
        if (setting->PowerSetting == kDisplayStatus) {
            session_.display_off = setting->Data[0] == 0;
        }
        return true;
    }
    if (message != WM_WTSSESSION_CHANGE) {
        return false;
    }
    if (w == WTS_SESSION_LOCK || w == WTS_SESSION_UNLOCK) {
        session_.locked = w == WTS_SESSION_LOCK;
    } else if (w == WTS_CONSOLE_DISCONNECT || w == WTS_REMOTE_DISCONNECT) {
        session_.disconnected = true;
    } else if (w == WTS_CONSOLE_CONNECT || w == WTS_REMOTE_CONNECT) {
        session_.disconnected = false;
        session_.remote = w == WTS_REMOTE_CONNECT;
    }
    return true;
}

}  // namespace gameloop::win32
