/* towerdefense.h: the rules of Qua TD, a mazing tower defense. No clock, no window, no drawing.
 *
 *     const char* map;
 *     int32_t map_bytes, count;
 *     td_game game;
 *     td_refusal refusal;
 *     td_summary summary;
 *     td_creep creeps[500];
 *     td_builtin_map(0, &map, &map_bytes);
 *     if (td_game_create(map, map_bytes, TD_DIFFICULTY_NORMAL, 1, &game) != TD_OK) {
 *         puts(td_last_error());
 *         return 1;
 *     }
 *     td_game_build(game, 10, 8, TD_TOWER_GUN, &refusal);
 *     td_game_call_wave(game, &refusal);
 *     do {
 *         td_game_step(game, 1);                           // 60 times a second
 *         td_game_read_creeps(game, creeps, 500, &count);  // and towers, projectiles, events
 *         draw(creeps, count < 500 ? count : 500);
 *         td_game_read_summary(game, &summary);
 *     } while (summary.outcome == TD_OUTCOME_PLAYING);
 *     td_game_destroy(game);
 *
 * Words. A creep is an enemy: a walker goes round the towers, and a flyer goes over them. A creep
 * leaks when it reaches an exit, which costs lives. A support tower never shoots, but boosts the
 * towers in its range. docs/rules.md has the rules.
 *
 * Units. Time is in ticks and space is in cells. x runs right and y down; cell (3, 5) covers 3..4
 * by 5..6, so its centre is the position (3.5, 5.5). An angle is 0 to the right and pi/2 down.
 * Floats are for drawing only. The rules use integers, so the same map, difficulty, seed and
 * commands give the same game on every machine.
 *
 * Failure. A function that returns td_status returns TD_OK, or else changes nothing and leaves a
 * message for td_last_error. A move that the rules forbid is no failure: it gives TD_OK and a
 * td_refusal. No pointer may be null unless its function says so.
 *
 * Arrays. A function that takes (items, capacity, count) sets *count to the number that exist and
 * copies as many as fit. `items` may be null when `capacity` is 0.
 *
 * Threads. Any thread may make any call. Calls on one game take turns.
 *
 * Versions. Each function says since which release it exists. Structs and arguments change only
 * together with TD_ABI_VERSION, so compare it with td_abi_version before any other call.
 */
#ifndef TOWERDEFENSE_H
#define TOWERDEFENSE_H

#include <stdint.h>

#if defined(_WIN32)
#define TD_CALL __cdecl
#else
#define TD_CALL
#endif

#if !defined(TOWERDEFENSE_BUILDING)
#define TD_API
#elif defined(_WIN32)
#define TD_API __declspec(dllexport)
#else
#define TD_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TD_ABI_VERSION = 2,
    TD_TICKS_PER_SECOND = 60,
    TD_TOWER_LEVELS = 4, /* the last is a choice between two final upgrades */
    TD_SCORE_SCALE = 2,  /* the version of the scoring rules; compare only scores of one version */
    TD_MAX_STARS = 3,
    TD_MAX_WAVE = 1000000,
    TD_MAX_MAP_SIDE_CELLS = 128,
    TD_MAX_MAP_NAME_BYTES = 127,
    TD_MAX_MAP_BYTES = 256 * 1024,
    TD_MAX_SAVE_BYTES = 40 * 1024 * 1024,
    TD_MAX_SPAWNS = 16,
    TD_MAX_CREEPS = 20000, /* for practice creeps; waves and splitters can make it twice that */
    TD_MAX_EVENTS = 65536
};

/* A game. Zero is null, and a destroyed game's handle is never valid again. */
typedef uint64_t td_game;

typedef int32_t td_status;
enum {
    TD_OK = 0,
    TD_ERROR_ARGUMENT = 1,
    TD_ERROR_HANDLE = 2,
    TD_ERROR_MAP = 3,        /* the message gives the line and the cause */
    TD_ERROR_SAVE = 4,       /* not a save, or a damaged or inconsistent one */
    TD_ERROR_NEWER_SAVE = 5, /* written by a later release */
    TD_ERROR_UNEXPECTED = 6  /* such as no memory; the one failure that may leave a game changed */
};

/* Why the rules forbid a move. */
typedef int32_t td_refusal;
enum {
    TD_REFUSAL_NONE = 0,
    TD_REFUSAL_GAME_OVER = 1,
    TD_REFUSAL_OUTSIDE_MAP = 2,
    TD_REFUSAL_NOT_GROUND = 3,
    TD_REFUSAL_OCCUPIED = 4,
    TD_REFUSAL_CREEP_IN_THE_WAY = 5,
    TD_REFUSAL_SEALS_SPAWN = 6,
    TD_REFUSAL_TRAPS_CREEP = 7,
    TD_REFUSAL_NOT_ENOUGH_GOLD = 8,
    TD_REFUSAL_NO_TOWER = 9,
    TD_REFUSAL_TOP_LEVEL = 10,
    TD_REFUSAL_BEING_SOLD = 11,
    TD_REFUSAL_WAVE_ENTERING = 12,
    TD_REFUSAL_NO_MORE_WAVES = 13,
    TD_REFUSAL_NEEDS_BRANCH = 14,
    TD_REFUSAL_NOTHING_TO_UNDO = 15,
    TD_REFUSAL_NOT_WON = 16,
    TD_REFUSAL_COUNT
};

typedef uint8_t td_terrain;
enum {
    TD_TERRAIN_GROUND = 0, /* the only one that takes a tower */
    TD_TERRAIN_ROCK = 1,   /* the only one that stops a walker */
    TD_TERRAIN_ROAD = 2,
    TD_TERRAIN_SPAWN = 3,
    TD_TERRAIN_EXIT = 4
};

typedef int32_t td_difficulty;
enum {
    TD_DIFFICULTY_EASY = 0,
    TD_DIFFICULTY_NORMAL = 1,
    TD_DIFFICULTY_HARD = 2,
    TD_DIFFICULTY_EXPERT = 3
};

typedef int32_t td_outcome;
enum { TD_OUTCOME_PLAYING = 0, TD_OUTCOME_WON = 1, TD_OUTCOME_LOST = 2 };

/* The .NET enums TowerKind and CreepKind are made from the next two lists, comments included. */
typedef int32_t td_tower_kind;
enum {
    TD_TOWER_GUN = 0,    /* Cheap: the walls of the maze. */
    TD_TOWER_CANNON = 1, /* Hits every walker near the impact. */
    TD_TOWER_FROST = 2,  /* Slows the creeps near the impact. */
    TD_TOWER_SNIPER = 3, /* Reaches far and ignores armour. */
    TD_TOWER_FLAK = 4,   /* Hits flyers hard. */
    TD_TOWER_BEACON = 5, /* Never shoots, but boosts the towers in its range. */
    TD_TOWER_KIND_COUNT
};

typedef int32_t td_creep_kind;
enum {
    TD_CREEP_NORMAL = 0,   /* Has no special strength. */
    TD_CREEP_FAST = 1,     /* Quick and frail. */
    TD_CREEP_ARMOURED = 2, /* Slow, and stops most damage. */
    TD_CREEP_SWARM = 3,    /* Weak, and comes in dense crowds. */
    TD_CREEP_FLYING = 4,   /* Goes straight over the maze. */
    TD_CREEP_BOSS = 5,     /* Very tough, and costs several lives. */
    TD_CREEP_SPLITTER = 6, /* Leaves smaller creeps when it is killed. */
    TD_CREEP_HEALER = 7,   /* Heals the walkers near it unless it is slowed. */
    TD_CREEP_KIND_COUNT
};

/* Which final upgrade a tower has. */
typedef int32_t td_branch;
enum { TD_BRANCH_NONE = 0, TD_BRANCH_A = 1, TD_BRANCH_B = 2 };

typedef int32_t td_targeting;
enum {
    TD_TARGETING_FIRST = 0,     /* least route left; a new tower's choice */
    TD_TARGETING_LAST = 1,      /* most route left */
    TD_TARGETING_STRONGEST = 2, /* most health left */
    TD_TARGETING_NEAREST = 3
};

/* Each comment says which members of td_event are set: its position; its amount; and which of
 * `tower` and `creep`. `branch` is set together with `tower`. The other members are 0. */
typedef int32_t td_event_kind;
enum {
    TD_EVENT_SHOT = 0,         /* at the tower; its level; tower, creep */
    TD_EVENT_HIT = 1,          /* at the impact; the tower's level; tower */
    TD_EVENT_KILL = 2,         /* at the creep; the bounty; tower, creep */
    TD_EVENT_LEAK = 3,         /* at the creep; the lives lost; creep */
    TD_EVENT_BUILT = 4,        /* at the tower; the gold spent; tower */
    TD_EVENT_UPGRADED = 5,     /* at the tower; the gold spent; tower */
    TD_EVENT_SOLD = 6,         /* at the tower, as it goes; the refund; tower */
    TD_EVENT_WAVE_STARTED = 7, /* no position; the wave's number. No creep has entered yet. */
    TD_EVENT_WAVE_PAID = 8,    /* no position; the wave's pay, with any bonus for an early call */
    TD_EVENT_WON = 9,
    TD_EVENT_LOST = 10,
    TD_EVENT_SPLIT = 11,      /* at the splitter, after its kill; how many it left; creep */
    TD_EVENT_HEALED = 12,     /* at the healer; the health that it gave; creep */
    TD_EVENT_UNDONE = 13,     /* at the cell; the change in gold; tower (restored, or removed) */
    TD_EVENT_TURNED_BACK = 14 /* at the creep, as it starts to run; no amount; creep */
};

typedef struct td_cell {
    int32_t x, y;
} td_cell;

typedef struct td_position {
    float x, y;
} td_position;

typedef struct td_map_info {
    uint64_t fingerprint; /* equal for equal maps, however their files were typed */
    int32_t width_cells, height_cells;
    int32_t gold, lives;
    char name[TD_MAX_MAP_NAME_BYTES + 1]; /* UTF-8, ends with a zero */
} td_map_info;

typedef struct td_tower_stats {
    int32_t cost_gold; /* to build level 1, or to upgrade to this level */
    int32_t damage;
    int32_t reload_ticks;
    float range_cells;
    float splash_cells; /* the blast's radius; 0 hits one creep */
    int32_t slow_percent, slow_ticks;
    int32_t hits_ground, hits_air, ignores_armour; /* 0 or 1; a support tower hits neither */
    int32_t brittle_percent; /* more damage that a creep takes for slow_ticks after a hit */
    int32_t boost_percent;   /* more damage that the towers in range deal */
    float range_boost_cells; /* more range that they have */
} td_tower_stats;

typedef struct td_creep_stats {
    float speed_cells_per_second;
    int32_t armour_percent;          /* of damage stopped */
    int32_t slow_resistance_percent; /* of a slow ignored */
    int32_t lives;                   /* lost when one leaks */
    int32_t flies, is_boss;          /* 0 or 1 */
    int32_t split_count;             /* the children that it leaves when it is killed */
    td_creep_kind splits_into;
    int32_t heal_percent; /* of its own full health, to each other creep in range each second */
    float heal_range_cells;
} td_creep_stats;

/* English text for the player, valid for ever. */
typedef struct td_label {
    const char* name;
    const char* description; /* one short line */
} td_label;

typedef struct td_wave_group {
    td_creep_kind kind;
    int32_t count;
    int32_t health, bounty_gold; /* of each */
    int32_t flies;               /* 0 or 1 */
} td_wave_group;

typedef struct td_summary {
    int64_t tick;
    int64_t score;
    uint64_t seed;
    int32_t gold, lives;
    td_outcome outcome;
    td_difficulty difficulty;
    int32_t wave;            /* the latest to start; 0 before the first */
    int32_t wave_count;      /* the waves to survive for a win */
    int32_t next_wave_ticks; /* until it starts by itself; 0 while no countdown runs */
    int32_t early_call_gold; /* the bonus for calling it now */
    td_refusal call_refusal; /* what td_game_call_wave would answer */
    int32_t sale_ticks;      /* how long a sale begun now would take */
    int32_t kills, leaks;
    int32_t maze_revision; /* changes whenever a cell opens or closes, and at each undo */
    int32_t idle;          /* 1 when stepping changes nothing until the next command */
    int32_t creep_count;
    int32_t wave_entering; /* 1 until the latest wave has all entered */
    int32_t endless;       /* 1 after td_game_continue_endless */
    int32_t last_wave;     /* wave_count, or TD_MAX_WAVE in endless play */
    int32_t stars;         /* 0 until the win, then 1 to TD_MAX_STARS, also in endless play */
    int32_t score_scale;   /* TD_SCORE_SCALE, or 1 for a game begun in release 0.1.0 */
    int32_t undo_count;    /* the commands that td_game_undo can take back */
} td_summary;

typedef struct td_creep {
    int32_t id; /* above 0; ids start again only after a thousand million creeps */
    td_creep_kind kind;
    td_position position;
    td_position previous; /* one tick ago: interpolate from here */
    td_position heading;  /* of length 1 */
    int32_t health, max_health;
    int32_t slow_percent;
    float route_left_cells;
    int32_t flies;       /* 0 or 1 */
    int32_t brittle;     /* 1 while a hit from Shatter makes it take more damage */
    int32_t turned_back; /* 1 while it runs a detour that a new tower forced, and cannot be hit */
} td_creep;

typedef struct td_tower {
    int64_t damage_dealt; /* for a support tower, what its boost added */
    td_cell cell;
    td_tower_kind kind;
    int32_t level; /* from 1 */
    td_branch branch;
    td_targeting targeting;
    int32_t target_id; /* the creep that it follows, or 0 */
    float aim_radians; /* stays as it was when the target goes */
    int32_t reload_ticks_left;
    td_refusal upgrade_refusal; /* what td_game_upgrade would answer, given a branch */
    int32_t refund_gold;
    int32_t sale_ticks_left, sale_ticks; /* both 0 unless it is being sold */
    int32_t kills;
    int32_t boost_percent; /* from a support tower */
    float range_cells;     /* with any boost */
} td_tower;

typedef struct td_projectile {
    td_tower_kind kind;
    int32_t level;
    td_branch branch;
    td_position position;
    td_position previous; /* one tick ago: interpolate from here */
    td_position destination;
    float progress; /* from 0 at the tower towards 1 at the impact */
} td_projectile;

typedef struct td_event {
    td_event_kind kind;
    td_position position;
    int32_t amount;
    td_tower_kind tower;
    td_branch branch;
    td_creep_kind creep;
} td_event;

/* One spawn's way out. Walkers pass through cells[first_cell] and the following ones, from the
 * spawn to an exit. Flyers go straight to `air_exit`. To draw all routes, only the first
 * `own_cell_count` cells of each are needed: they end where it joins an earlier one. */
typedef struct td_route {
    double length_cells;
    td_cell spawn, air_exit;
    int32_t first_cell, cell_count, own_cell_count;
    int32_t padding;
} td_route;

/* The route of each spawn. `cell_count` is the capacity that the array of cells needs. */
typedef struct td_routes {
    td_route routes[TD_MAX_SPAWNS];
    int32_t route_count, cell_count;
} td_routes;

/* What td_game_build would do. */
typedef struct td_build_preview {
    td_refusal refusal;
    int32_t cost_gold;
    int32_t replaces; /* 1 if it would build over a tower */
} td_build_preview;

/* ---- The library ---- */

/* TD_ABI_VERSION as the library was built. Since 0.1.0. */
TD_API int32_t TD_CALL td_abi_version(void);

/* This thread's latest failure in UTF-8, valid until its next one. Never null. Since 0.1.0. */
TD_API const char* TD_CALL td_last_error(void);

/* A short English sentence for the player, valid for ever. Empty for TD_REFUSAL_NONE.
 * Since 0.1.0. */
TD_API td_status TD_CALL td_refusal_text(td_refusal refusal, const char** text);

/* What a tower costs and does at a `level` from 1 to TD_TOWER_LEVELS. The branch matters only at
 * the last level, where TD_BRANCH_NONE means A. Since 0.1.0; `branch` since 0.2.0. */
TD_API td_status TD_CALL td_get_tower_stats(td_tower_kind kind, int32_t level, td_branch branch,
                                            td_tower_stats* stats);

/* What all creeps of a kind share. Since 0.1.0. */
TD_API td_status TD_CALL td_get_creep_stats(td_creep_kind kind, td_creep_stats* stats);

/* The name and description of a final upgrade, or of the tower for TD_BRANCH_NONE. Since 0.2.0. */
TD_API td_status TD_CALL td_get_tower_label(td_tower_kind kind, td_branch branch, td_label* label);

/* The name and description of a kind of creep. Since 0.2.0. */
TD_API td_status TD_CALL td_get_creep_label(td_creep_kind kind, td_label* label);

/* How much a difficulty scores, where Normal is 100. Since 0.2.0. */
TD_API td_status TD_CALL td_get_score_percent(td_difficulty difficulty, int32_t* percent);

/* ---- Maps: UTF-8 text, as docs/maps.md describes ---- */

/* How many maps come with the game. Since 0.1.0. */
TD_API int32_t TD_CALL td_builtin_map_count(void);

/* A built-in map's text, valid for ever. Index 0 is the map for beginners. Since 0.1.0. */
TD_API td_status TD_CALL td_builtin_map(int32_t index, const char** text, int32_t* text_bytes);

/* Checks and describes a map. `terrain` is an array, row by row. Fails with TD_ERROR_MAP.
 * Since 0.1.0. */
TD_API td_status TD_CALL td_map_read(const char* text, int32_t text_bytes, td_map_info* info,
                                     td_terrain* terrain, int32_t capacity, int32_t* count);

/* ---- A game's life ---- */

/* Starts a game that waits for its first wave to be called. The seed decides the waves. Fails with
 * TD_ERROR_MAP. Since 0.1.0. */
TD_API td_status TD_CALL td_game_create(const char* map_text, int32_t map_bytes,
                                        td_difficulty difficulty, uint64_t seed, td_game* game);

/* Opens a save from this or any earlier release. Fails with TD_ERROR_SAVE or TD_ERROR_NEWER_SAVE.
 * Since 0.1.0. */
TD_API td_status TD_CALL td_game_load(const char* save, int32_t save_bytes, td_game* game);

/* Writes the whole game with its map, as an array of bytes. Waiting events and what could be undone
 * are left out. A call that only finds the size costs nothing extra, if the very next call on the
 * game takes the save. Since 0.1.0. */
TD_API td_status TD_CALL td_game_save(td_game game, char* save, int32_t capacity, int32_t* count);

/* Frees the game. Its handle is never valid again. Since 0.1.0. */
TD_API td_status TD_CALL td_game_destroy(td_game game);

/* Advances by `ticks`, 0 or more. No time passes while td_summary.idle is 1. To pause, stop calling
 * it: every command still works. Since 0.1.0. */
TD_API td_status TD_CALL td_game_step(td_game game, int32_t ticks);

/* ---- Commands. Each acts at once, or sets *refusal and changes nothing. ---- */

/* Builds a tower at level 1. It can replace a tower of another kind on which less than its price
 * has been spent, and then costs the difference. Since 0.1.0; replacing since 0.2.0. */
TD_API td_status TD_CALL td_game_build(td_game game, int32_t x, int32_t y, td_tower_kind kind,
                                       td_refusal* refusal);

/* Raises a tower by one level. The final upgrade needs a branch, and the others ignore it.
 * Since 0.1.0; `branch` since 0.2.0. */
TD_API td_status TD_CALL td_game_upgrade(td_game game, int32_t x, int32_t y, td_branch branch,
                                         td_refusal* refusal);

/* Sells a tower. During a wave it stops working, but stands for td_summary.sale_ticks more, or
 * until the wave is over. The refund comes when it goes. Since 0.1.0. */
TD_API td_status TD_CALL td_game_sell(td_game game, int32_t x, int32_t y, td_refusal* refusal);

/* Sets how a tower chooses among the creeps in its range. Since 0.1.0. */
TD_API td_status TD_CALL td_game_set_targeting(td_game game, int32_t x, int32_t y,
                                               td_targeting targeting, td_refusal* refusal);

/* Starts the next wave now. It is refused until the latest one has all entered. Since 0.1.0. */
TD_API td_status TD_CALL td_game_call_wave(td_game game, td_refusal* refusal);

/* Takes back the latest build, upgrade or sale in full. Running a tick, calling a wave or adding
 * practice creeps makes all earlier commands final. Since 0.2.0. */
TD_API td_status TD_CALL td_game_undo(td_game game, td_refusal* refusal);

/* Continues a won game, with ever stronger waves until it is lost. Since 0.2.0. */
TD_API td_status TD_CALL td_game_continue_endless(td_game game, td_refusal* refusal);

/* ---- Reading a game. Only td_game_take_events changes anything. ---- */

/* The gold, lives, score, wave and outcome. Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_summary(td_game game, td_summary* summary);

/* The creeps on the field, oldest first. Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_creeps(td_game game, td_creep* creeps, int32_t capacity,
                                             int32_t* count);

/* The towers, oldest first. One that was built over another takes its place in the order.
 * Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_towers(td_game game, td_tower* towers, int32_t capacity,
                                             int32_t* count);

/* The shots in flight. Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_projectiles(td_game game, td_projectile* projectiles,
                                                  int32_t capacity, int32_t* count);

/* What has happened since the last take, oldest first. The events are forgotten only if all of them
 * fit. When TD_MAX_EVENTS are waiting, the older half is dropped. Since 0.1.0. */
TD_API td_status TD_CALL td_game_take_events(td_game game, td_event* events, int32_t capacity,
                                             int32_t* count);

/* The groups of a wave in the order that they enter. `wave` is 1 to TD_MAX_WAVE. Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_wave(td_game game, int32_t wave, td_wave_group* groups,
                                           int32_t capacity, int32_t* count);

/* The game's map as text for td_map_read or td_game_create, with no zero at the end.
 * Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_map(td_game game, char* text, int32_t capacity,
                                          int32_t* count);

/* A route for each spawn, in reading order. It copies as many cells as fit in `capacity`, and sets
 * routes->cell_count to the number that exist. Since 0.1.0. */
TD_API td_status TD_CALL td_game_read_routes(td_game game, td_routes* routes, td_cell* cells,
                                             int32_t capacity);

/* What td_game_build would answer, and the routes that it would make. There are no routes if the
 * build is refused for any reason but gold. Since 0.1.0; `preview` since 0.2.0. */
TD_API td_status TD_CALL td_game_preview_build(td_game game, int32_t x, int32_t y,
                                               td_tower_kind kind, td_build_preview* preview,
                                               td_routes* routes, td_cell* cells, int32_t capacity);

/* A hash of everything that a save holds. It costs as much as saving. Since 0.1.0. */
TD_API td_status TD_CALL td_game_hash(td_game game, uint64_t* hash);

/* ---- Scenes for demonstrations and benchmarks ---- */

/* Like td_game_step, with the bot of docs/maps.md as the player. It also calls the first wave.
 * Since 0.1.0. */
TD_API td_status TD_CALL td_game_autoplay(td_game game, int32_t ticks);

/* Spreads creeps evenly along the routes. They pay nothing and cost no lives. `health` is 1 to a
 * thousand million. Fails with TD_ERROR_ARGUMENT if the game is over, or if the field would then
 * hold more than TD_MAX_CREEPS. Since 0.1.0. */
TD_API td_status TD_CALL td_game_add_practice_creeps(td_game game, td_creep_kind kind,
                                                     int32_t count, int32_t health);

#ifdef __cplusplus
}
#endif

#endif
