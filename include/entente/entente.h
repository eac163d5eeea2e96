/* Entente for C99, and for any language that can call C. docs/bindings.md is its guide.
 *
 * Errors. A call that fails changes nothing, returns false, 0, a null id or NULL, and leaves its cause with
 * entente_error_code and entente_error_message. No C++ exception escapes.
 *
 * Ownership. You own two kinds of thing, rulesets and worlds, and free each through its handle. A handle that is 0,
 * freed or of the other kind is refused. Entente copies all that you pass it. Every pointer that it returns stays its
 * own: never free one, and copy what you need for longer than the function's comment allows.
 *
 * Threads. Use one world from one thread at a time. Rulesets can be shared. Each thread has its own error.
 *
 * Strings are UTF-8. NULL is read as "". Any floating-point mode will do, and each call leaves it as it was. */
#ifndef ENTENTE_H
#define ENTENTE_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ENTENTE_VERSION_STRING "0.1.0"

/* Marks what the shared library exports. Entente's build defines it; a host has no need to. */
#ifndef ENTENTE_API
#define ENTENTE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t entente_ruleset;
typedef uint32_t entente_world;

/* ---- Ids and values. Zeroed, each of these structs is null, or has its defaults. */

/* An entity is any of the things that a ruleset declares for itself. */
enum { ENTENTE_FACTION, ENTENTE_REGION, ENTENTE_HOLDING, ENTENTE_UNIT, ENTENTE_KNOWLEDGE, ENTENTE_ENTITY };

/* Names one thing. Null if its generation is 0, stale once the thing is removed, and valid across a save. */
typedef struct entente_id {
    uint32_t kind;
    uint32_t index;
    uint32_t generation;
} entente_id;

/* What a field belongs to: the world, one thing, or two. */
typedef struct entente_subject {
    uint32_t count;
    entente_id first;
    entente_id second;
} entente_subject;

enum { ENTENTE_NONE, ENTENTE_BOOL, ENTENTE_NUMBER, ENTENTE_TEXT, ENTENTE_THING, ENTENTE_LIST, ENTENTE_RECORD };

/* Anything that passes between a host and a world. A deal is a list of records with a kind, from, to and args. */
typedef struct entente_value {
    uint32_t type;
    entente_id id;
    double number; /* Also a bool's value, as 0 or 1. */
    const char* text;
    const char* name;                  /* Set in the members of a record. */
    const struct entente_value* items; /* A list's elements, or a record's members. */
    size_t count;
} entente_value;

ENTENTE_API bool entente_same(entente_id one, entente_id other);
ENTENTE_API entente_id entente_nobody(void);
ENTENTE_API entente_subject entente_of_world(void);
ENTENTE_API entente_subject entente_of(entente_id thing);
ENTENTE_API entente_subject entente_of_pair(entente_id one, entente_id other);

/* These allocate nothing: a value points to the text or items that you gave. */
ENTENTE_API entente_value entente_none(void);
ENTENTE_API entente_value entente_bool(bool flag);
ENTENTE_API entente_value entente_number(double number);
ENTENTE_API entente_value entente_text(const char* text);
ENTENTE_API entente_value entente_thing(entente_id id);
ENTENTE_API entente_value entente_list(const entente_value* items, size_t count);
ENTENTE_API entente_value entente_record(const entente_value* members, size_t count);
ENTENTE_API entente_value entente_named(const char* name, entente_value value);

/* A record's member. Never NULL: it is none if there is no such member, or no record. Leaves the error alone. */
ENTENTE_API const entente_value* entente_member(const entente_value* record, const char* name);
/* The value as JSON. Valid until this thread calls it again. Leaves the error alone unless it fails. */
ENTENTE_API const char* entente_value_json(const entente_value* value);

/* ---- Errors. These tell of this thread's latest call that could fail, and are valid until its next. */

/* A stable key, such as "truce" or "bad_handle"; "" if that call succeeded. */
ENTENTE_API const char* entente_error_code(void);
ENTENTE_API const char* entente_error_message(void);
/* A list with a record for each mistake in a file. Each has a "text" to show. */
ENTENTE_API const entente_value* entente_error_diagnostics(void);
/* A record: for a refusal of diplomacy, what its wording names. */
ENTENTE_API const entente_value* entente_error_args(void);
/* The cause in words for a player of that world. Leaves the error alone; NULL for a bad handle or language. */
ENTENTE_API const char* entente_error_text(entente_world world, const char* language);

/* ---- Rulesets */

/* That of the library, where ENTENTE_VERSION_STRING is that of this header. */
ENTENTE_API const char* entente_version(void);
/* A list of the names of the rulesets that are compiled into the library. Always valid. */
ENTENTE_API const entente_value* entente_shipped_rulesets(void);

typedef struct entente_file {
    const char* path; /* Such as "war.rules" or "text/en.json". */
    const void* bytes;
    size_t size;
} entente_file;

/* One layer: a shipped name, or a path on disk; or, if it has files, only a name for them. */
typedef struct entente_source {
    const char* name;
    const entente_file* files;
    size_t file_count;
} entente_source;

/* Lays each layer over those before it. */
ENTENTE_API entente_ruleset entente_load_ruleset(const entente_source* layers, size_t count);
/* The same, from a JSON list like the `rules` of the protocol's `new_world`. */
ENTENTE_API entente_ruleset entente_load_ruleset_json(const char* layers);
/* Worlds that use it go on. False for a bad handle. Leaves the error alone, so a finaliser can call it. */
ENTENTE_API bool entente_free_ruleset(entente_ruleset ruleset);

/* ---- Worlds */

ENTENTE_API entente_world entente_new_world(entente_ruleset ruleset, uint64_t seed, bool auto_confirm);
/* A world as it stood when the recording began. The command `replay_next` moves it on. */
ENTENTE_API entente_world entente_open_replay(const char* recording);
/* Ends every pointer that the world gave. False for a bad handle. Leaves the error alone. */
ENTENTE_API bool entente_free_world(entente_world world);
/* A new handle, for you to free. */
ENTENTE_API entente_ruleset entente_world_ruleset(entente_world world);

/* ---- Everything, by name. docs/protocol.md lists the commands and queries, with their arguments and results. */

/* Each argument is `entente_named`. The result is valid until the next entente_call on this world. */
ENTENTE_API const entente_value* entente_call(entente_world world, const char* command, const entente_value* arguments,
                                              size_t count);
/* One request of the JSON protocol. A refusal is in the reply: NULL means a bad handle, or no memory.
 * The reply is valid until the next entente_json on this world. */
ENTENTE_API const char* entente_json(entente_world world, const char* request);
/* The same, for the queries that need no world. The reply is valid until this thread calls it again. */
ENTENTE_API const char* entente_ruleset_json(entente_ruleset ruleset, const char* request);

/* ---- Things. In each def, `key` is your own number for the thing: unique within its kind, or 0. */

enum { ENTENTE_BY_ENGINE, ENTENTE_BY_HUMAN, ENTENTE_BY_HOST };

typedef struct entente_faction_def {
    const char* name;
    const char* personality;
    uint32_t controller;
    bool dormant;
    uint64_t key;
} entente_faction_def;

typedef struct entente_asset_def {
    const char* name;
    entente_id owner;
    entente_id region;
    double x;
    double y;
    uint64_t key;
} entente_asset_def;

ENTENTE_API entente_id entente_add_faction(entente_world world, const entente_faction_def* def);
ENTENTE_API entente_id entente_add_region(entente_world world, const char* name, uint64_t key);
ENTENTE_API entente_id entente_add_holding(entente_world world, const entente_asset_def* def);
ENTENTE_API entente_id entente_add_unit(entente_world world, const entente_asset_def* def);
ENTENTE_API entente_id entente_add_knowledge(entente_world world, const char* name, uint64_t key);
ENTENTE_API bool entente_link(entente_world world, entente_id one, entente_id other);
ENTENTE_API bool entente_remove(entente_world world, entente_id thing);

/* A null id, with no error, if nothing has that key. */
ENTENTE_API entente_id entente_find_by_key(entente_world world, uint32_t kind, uint64_t key);
ENTENTE_API uint64_t entente_key(entente_world world, entente_id thing);
/* Valid until the next entente_step on this world. */
ENTENTE_API const char* entente_name(entente_world world, entente_id thing);

/* ---- Facts, state and settings. A key that is an enum member goes in the name, as in "need.iron". */

enum {
    ENTENTE_SCOPE_WORLD,
    ENTENTE_SCOPE_FACTION,
    ENTENTE_SCOPE_REGION,
    ENTENTE_SCOPE_HOLDING,
    ENTENTE_SCOPE_UNIT,
    ENTENTE_SCOPE_KNOWLEDGE,
    ENTENTE_SCOPE_PAIR,
    ENTENTE_SCOPE_FACTION_IN_REGION,
    ENTENTE_SCOPE_FACTION_WITH_KNOWLEDGE,
    ENTENTE_SCOPE_OTHER /* An entity, or any other two keys. */
};

/* A field, looked up once. Valid in every world of the same ruleset. */
typedef struct entente_field {
    uint64_t ruleset;
    uint32_t index;
} entente_field;

ENTENTE_API bool entente_find_field(entente_world world, uint32_t scope, const char* name, entente_field* field);
ENTENTE_API bool entente_set(entente_world world, entente_subject subject, const char* field, entente_value value);
ENTENTE_API bool entente_set_field(entente_world world, entente_subject subject, entente_field field,
                                   entente_value value);
/* Sets a number or bool for `count` subjects: all of them or, if one is refused, none. */
ENTENTE_API bool entente_set_column(entente_world world, const char* field, const entente_subject* subjects,
                                    const double* values, size_t count);
/* As `viewer` believes it, or the truth for entente_nobody(). Valid until the next entente_get on this world. */
ENTENTE_API const entente_value* entente_get(entente_world world, entente_subject subject, const char* field,
                                             entente_id viewer);

/* ---- Each tick */

typedef struct entente_reason {
    const char* key;
    double value; /* Its change to the score. */
    bool decisive;
    entente_value args; /* A record. */
    const char* file;
    int32_t line;
    const struct entente_reason* because;
    size_t because_count;
    const char* text;
} entente_reason;

/* docs/events.md lists the types and their arguments. */
typedef struct entente_event {
    uint64_t number;
    int64_t tick;
    const char* type;
    const char* key;
    uint64_t id; /* The prompt, order or war concerned. */
    entente_id from;
    entente_id to;
    entente_value args; /* A record. */
    const entente_reason* why;
    size_t why_count;
    bool secret;
    const char* text; /* "" if it is not worth telling. */
} entente_event;

typedef struct entente_option {
    const char* key;
    entente_value choice; /* What entente_answer takes: the key of a fixed option, or a computed one's value. */
    const char* dimmed;   /* The key of the reason why it cannot be chosen; "" if it can. */
    const char* text;
} entente_option;

typedef struct entente_prompt {
    uint64_t id;
    const char* key;
    entente_id from;
    entente_id to;
    entente_value args; /* A record. */
    const entente_option* options;
    size_t option_count;
    size_t default_option;
    int64_t deadline;
    const char* text;
} entente_prompt;

ENTENTE_API bool entente_report(entente_world world, const char* name, const entente_value* arguments, size_t count);
/* Runs all that is due up to `now`. */
ENTENTE_API bool entente_step(entente_world world, int64_t now);
/* The same for one faction, unless that is nobody, and within a budget of work, unless that is 0.
 * If `*finished` is then false, call it again to go on. */
ENTENTE_API bool entente_step_part(entente_world world, int64_t now, entente_id faction, uint64_t budget,
                                   bool* finished);

/* Hands over the events so far, forgets them, and returns their number. Each `text` is in `language`, or "" if that
 * is NULL. They are valid until the next entente_events on this world, so you can act on them as you go. */
ENTENTE_API size_t entente_events(entente_world world, const char* language, const entente_event** events);
/* One of those events as the protocol's record, which also has its "audience" and "why_told", and which the commands
 * `as_seen_by` and `describe` take. Valid until the next entente_event_record on this world. */
ENTENTE_API const entente_value* entente_event_record(entente_world world, uint64_t number);
/* The open prompts for `viewer`, or all of them. Valid until the next entente_prompts on this world. */
ENTENTE_API size_t entente_prompts(entente_world world, entente_id viewer, const char* language,
                                   const entente_prompt** prompts);
ENTENTE_API bool entente_answer(entente_world world, entente_id issuer, uint64_t prompt, entente_value choice);
ENTENTE_API bool entente_confirm(entente_world world, uint64_t order);
ENTENTE_API bool entente_reject(entente_world world, uint64_t order);
/* A unit of `mover` is about to enter the territory of `owner`. This may declare war. */
ENTENTE_API bool entente_enter(entente_world world, entente_id mover, entente_id owner);

/* ---- Questions for each tick. Where the answer is no, the two `may` calls leave an error that says why. */

ENTENTE_API bool entente_has_met(entente_world world, entente_id one, entente_id other);
ENTENTE_API bool entente_at_war(entente_world world, entente_id one, entente_id other);
ENTENTE_API bool entente_may_enter(entente_world world, entente_id mover, entente_id owner);
ENTENTE_API bool entente_may_attack(entente_world world, entente_id attacker, entente_id target);
ENTENTE_API bool entente_permits(entente_world world, entente_id granter, entente_id grantee, const char* permission);
ENTENTE_API double entente_bonus(entente_world world, entente_id faction, const char* name);
/* Writes `count` scores. Each subject is the rule's last argument, after `arguments`. A veto gives NaN. */
ENTENTE_API bool entente_score(entente_world world, const char* rule, const entente_value* arguments,
                               size_t argument_count, const entente_id* subjects, double* scores, size_t count);

/* ---- Saves */

/* Equal on every platform for the same ruleset, seed and commands. */
ENTENTE_API uint64_t entente_hash(entente_world world);
/* Valid until the next entente_save on this world. */
ENTENTE_API const char* entente_save(entente_world world);
/* Each gives a list of warnings about what no longer fits, valid until the next call of either on this world. */
ENTENTE_API const entente_value* entente_load(entente_world world, const char* save, size_t size);
ENTENTE_API const entente_value* entente_reload(entente_world world, entente_ruleset ruleset);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
