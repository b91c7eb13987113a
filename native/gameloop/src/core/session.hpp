#pragma once

namespace gameloop {

// The state of the user's logon session.
struct Session {
    bool locked = false;
    bool disconnected = false;
    bool display_off = false;
    bool remote = false;

    // The machine's own display is usually off while somebody watches from afar.
    bool is_watched() const { return !locked && !disconnected && (remote || !display_off); }
};

}  // namespace gameloop
