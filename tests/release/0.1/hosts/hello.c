/* Rome's envoy visits the player, who saves the game, loads it again, and answers. Run it from the project's root. */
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

int main(void) {
    const entente_source layers[] = {{.name = "standard"}, {.name = "examples/envoy"}};
    const entente_ruleset rules = entente_load_ruleset(layers, 2);
    check(rules);

    entente_world world = entente_new_world(rules, 42, true);
    const entente_id rome = entente_add_faction(world, &(entente_faction_def){.name = "Rome"});
    const entente_id gaul =
        entente_add_faction(world, &(entente_faction_def){.name = "Gaul", .controller = ENTENTE_BY_HUMAN});
    const entente_value both[] = {entente_thing(rome), entente_thing(gaul)};
    check(entente_set(world, entente_of(gaul), "gold", entente_number(100)));
    check(entente_report(world, "contact", both, 2));
    check(entente_step(world, 1));

    /* Any command without a function of its own goes by name. */
    const entente_value visit[] = {entente_named("scene", entente_text("envoy_visit")),
                                   entente_named("arguments", entente_list(both, 2))};
    check(entente_call(world, "start", visit, 2) != NULL);

    /* A save holds the conversation, and ids outlive it. */
    const entente_world loaded = entente_new_world(rules, 0, false);
    const char* save = entente_save(world);
    check(entente_load(loaded, save, strlen(save)) != NULL);
    entente_free_world(world);
    world = loaded;

    const entente_prompt* prompts = NULL;
    const size_t open = entente_prompts(world, gaul, "en", &prompts);
    const entente_prompt* prompt = &prompts[open - 1];
    puts(prompt->text);
    for (size_t i = 0; i < prompt->option_count; ++i) {
        printf("  - %s\n", prompt->options[i].text);
    }
    check(entente_answer(world, gaul, prompt->id, prompt->options[0].choice));

    const entente_event* events = NULL;
    const size_t count = entente_events(world, "en", &events);
    for (size_t i = 0; i < count; ++i) {
        if (strcmp(events[i].type, "speech") == 0) {
            puts(events[i].text);
        }
    }
    printf("Gaul has %g gold.\n", entente_get(world, entente_of(gaul), "gold", entente_nobody())->number);
    printf("hash %016" PRIx64 "\n", entente_hash(world));

    entente_free_world(world);
    entente_free_ruleset(rules);
    return 0;
}
