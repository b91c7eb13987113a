#pragma once

// The games that are timed, each as a save.

#include <cstdint>
#include <string>

#include "towerdefense.h"

// A square field whose every fourth row is a wall of towers. One in four of them is of a random
// kind at level 3 or 4, and the rest are plain guns.
struct MazeSize {
    int side;
    int spawns;
};

// With every kind of creep along the routes, too tough to die.
std::string battle_scene(MazeSize maze, int32_t creeps);
std::string one_kind_scene(MazeSize maze, td_creep_kind kind, int32_t creeps, int32_t health);
// Each wave was called as soon as it could be.
std::string endless_scene(MazeSize maze, int32_t wave);
// The bot has played up to the start of a wave.
std::string bot_scene(const std::string& map, int32_t wave);

std::string open_map(MazeSize size);
std::string builtin_map(int32_t index);
