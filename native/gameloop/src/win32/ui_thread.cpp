#include "win32/ui_thread.hpp"

#include <utility>

namespace gameloop::win32 {
namespace {

// A plain pointer: a destructor here would run under the loader lock, where joining deadlocks.
thread_local UiThread* this_thread = nullptr;

}  // namespace

std::shared_ptr<UiThread> UiThread::current() {
    return this_thread ? this_thread->weak_self_.lock() : nullptr;
}

std::shared_ptr<UiThread> UiThread::add(std::shared_ptr<Loop> loop) {
    std::shared_ptr<UiThread> thread = current();
    if (!thread) {
        thread = std::make_shared<UiThread>();
        thread->weak_self_ = thread;
        this_thread = thread.get();
    }
    thread->dispatcher_.add(std::move(loop));
    thread->self_ = thread;
    return thread;
}

void UiThread::remove(Loop& loop) {
    dispatcher_.remove(loop);
    end_if_unused();
}

UiThread::UiThread() = default;

UiThread::~UiThread() {
    this_thread = nullptr;
    watchdog_.quit();
    watchdog_thread_.join();
}

void UiThread::on_idle() {
    messages_.on_pump_running();
    dispatcher_.on_idle();
    messages_.watch_sent_messages();
    end_if_unused();
}

void UiThread::end_if_unused() {
    dispatcher_.remove_abandoned();
    if (dispatcher_.is_empty()) {
        self_.reset();
    }
}

LRESULT CALLBACK UiThread::window_procedure(HWND window, UINT message, WPARAM w, LPARAM l) {
    // Tools that close a program send WM_CLOSE to all of its top-level windows.
    if (message == WM_CLOSE) {
        return 0;
    }
    from_callback([&](UiThread& thread) { thread.on_message(message, w, l); });
    // The call above may have destroyed the window.
    return message >= WM_APP ? 0 : DefWindowProcW(window, message, w, l);
}

void CALLBACK UiThread::on_uncloak(HWINEVENTHOOK /*hook*/, DWORD /*event*/, HWND /*window*/,
                                   LONG /*object*/, LONG /*child*/, DWORD /*thread*/,
                                   DWORD /*time*/) {
    from_callback([](UiThread& thread) { thread.dispatcher_.on_surroundings_changed(); });
}

void UiThread::on_message(UINT message, WPARAM w, LPARAM l) {
    if (message == kPostedTick) {
        messages_.on_pump_running();
        dispatcher_.on_posted_tick();
        messages_.watch_sent_messages();
        end_if_unused();
    } else if (message == kSentTick) {
        dispatcher_.on_sent_tick(messages_.press_has_mouse());
    } else if (message == WM_ACTIVATEAPP || session_.on_message(message, w, l)) {
        dispatcher_.on_surroundings_changed();
    }
}

Queued UiThread::peek() {
    MSG first;
    if (!PeekMessageW(&first, nullptr, 0, 0, PM_NOREMOVE)) {
        waits_.note_empty_queue();
        return Queued::nothing;
    }
    if (first.hwnd != window_.handle() ||
        (first.message != kPostedTick && first.message != kWakeUp)) {
        return Queued::other;
    }
    return first.message == kPostedTick ? Queued::tick : Queued::wake_up;
}

void UiThread::remove(Queued message) {
    remove_posted(window_.handle(), message == Queued::tick ? kPostedTick : kWakeUp);
}

void UiThread::post_wake_up() {
    PostMessageW(window_.handle(), kWakeUp, 0, 0);
}

}  // namespace gameloop::win32
