// Times gameloop.dll as a C caller meets it. The arguments may name calls, waking and pacing.

#include <set>
#include <string_view>

#include "measuring.hpp"

int main(int count, char** arguments) {
    const std::set<std::string_view> chosen(arguments + 1, arguments + count);
    std::printf("| From C | Figure |\n|---|--:|\n");
    const auto run = [&](std::string_view name, void (*part)()) {
        if (chosen.empty() || chosen.contains(name)) {
            part();
        }
    };
    run("calls", time_calls);
    run("waking", time_waking);
    run("pacing", time_pacing);
}
