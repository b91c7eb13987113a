/* The header compiles as C, and its structs have the sizes that QuaTD.Simulation.Tests expects. */
#include "towerdefense.h"

_Static_assert(sizeof(td_cell) == 8, "td_cell");
_Static_assert(sizeof(td_map_info) == 152, "td_map_info");
_Static_assert(sizeof(td_tower_stats) == 52, "td_tower_stats");
_Static_assert(sizeof(td_creep_stats) == 40, "td_creep_stats");
_Static_assert(sizeof(td_wave_group) == 20, "td_wave_group");
_Static_assert(sizeof(td_summary) == 112, "td_summary");
_Static_assert(sizeof(td_creep) == 60, "td_creep");
_Static_assert(sizeof(td_tower) == 72, "td_tower");
_Static_assert(sizeof(td_projectile) == 40, "td_projectile");
_Static_assert(sizeof(td_event) == 28, "td_event");
_Static_assert(sizeof(td_route) == 40, "td_route");
_Static_assert(sizeof(td_routes) == 648, "td_routes");
_Static_assert(sizeof(td_build_preview) == 12, "td_build_preview");
_Static_assert(sizeof(td_label) == 2 * sizeof(char*), "td_label");

int32_t abi_version_seen_from_c(void) {
    return td_abi_version();
}
