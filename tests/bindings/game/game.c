/* The game of game.cpp. */
#include <entente/entente.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", entente_error_message());
        exit(1);
    }
}

static void start(entente_world world, const char* scene, entente_id one, entente_id other) {
    const entente_value both[] = {entente_thing(one), entente_thing(other)};
    const entente_value arguments[] = {entente_named("scene", entente_text(scene)),
                                       entente_named("arguments", entente_list(both, 2))};
    check(entente_call(world, "start", arguments, 2) != NULL);
}

static void answer_latest(entente_world world, entente_id player) {
    const entente_prompt* prompts = NULL;
    const size_t count = entente_prompts(world, player, NULL, &prompts);
    for (size_t i = 0; count > 0 && i < prompts[count - 1].option_count; ++i) {
        const entente_option* option = &prompts[count - 1].options[i];
        if (option->dimmed[0] == '\0') {
            check(entente_answer(world, player, prompts[count - 1].id, option->choice));
            return;
        }
    }
}

int main(void) {
    const entente_source layers[] = {
        {.name = "standard"}, {.name = "examples/envoy"}, {.name = "tests/bindings/game/muster.rules"}};
    const entente_ruleset rules = entente_load_ruleset(layers, 3);
    check(rules != 0);
    entente_world world = entente_new_world(rules, UINT64_C(18446744073709551557), false);
    const entente_faction_def defs[] = {{.name = "Rome", .personality = "conqueror"},
                                        {.name = "Gaul", .controller = ENTENTE_BY_HUMAN},
                                        {.name = "Ægypt"},
                                        {.name = "Carthage", .personality = "guardian"}};
    entente_id factions[4];
    entente_subject subjects[4];
    for (int i = 0; i < 4; ++i) {
        factions[i] = entente_add_faction(world, &defs[i]);
        subjects[i] = entente_of(factions[i]);
    }
    const entente_id rome = factions[0];
    const entente_id gaul = factions[1];
    const entente_id latium = entente_add_region(world, "Latium", 0);
    entente_add_unit(world, &(entente_asset_def){.name = "Legion", .owner = rome, .region = latium});
    for (int i = 0; i < 4; ++i) {
        check(entente_set(world, subjects[i], "gold", entente_number(200)));
        for (int j = 0; j < i; ++j) {
            const entente_value both[] = {entente_thing(factions[j]), entente_thing(factions[i])};
            check(entente_report(world, "contact", both, 2));
        }
    }

    for (int turn = 1; turn <= 40; ++turn) {
        const double military[] = {100 + turn * 31 / 3.0, 100, 100 - turn / 7.0, 100 + turn / 10.0};
        check(entente_set_column(world, "military", subjects, military, 4));
        check(entente_step(world, turn));
        if (turn == 2) {
            start(world, "envoy_visit", rome, gaul);
            start(world, "rally", rome, latium);
            const entente_world loaded = entente_new_world(rules, 0, false);
            const char* save = entente_save(world);
            check(entente_load(loaded, save, strlen(save)) != NULL);
            entente_free_world(world);
            world = loaded;
        }
        answer_latest(world, gaul);
        const entente_value* orders = entente_call(world, "orders", NULL, 0);
        for (size_t i = 0; i < orders->count; ++i) {
            if (!entente_confirm(world, (uint64_t)entente_member(&orders->items[i], "id")->number)) {
                puts("not confirmed");
            }
        }
        const entente_event* events = NULL;
        const size_t count = entente_events(world, "en", &events);
        for (size_t i = 0; i < count; ++i) {
            printf("%d %s %s\n", turn, events[i].type, events[i].text);
        }
    }
    printf("hash %016" PRIx64 "\n", entente_hash(world));
    entente_free_world(world);
    entente_free_ruleset(rules);
    return 0;
}
