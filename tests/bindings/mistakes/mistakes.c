/* What a C host can get wrong, the lifetimes that entente.h states, and each function that game/game.c leaves out. */
#define _GNU_SOURCE /* NOLINT: for feenableexcept. */
#include <entente/entente.h>

#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define EXPECT(holds) expect((holds), __LINE__)
#define REFUSED(call, code) EXPECT(!(call) && same(entente_error_code(), (code)))

static void expect(bool holds, int line) {
    if (!holds) {
        printf("line %d fails; the last error is '%s': %s\n", line, entente_error_code(), entente_error_message());
    }
}

static bool same(const char* one, const char* other) {
    return one != NULL && strcmp(one, other) == 0;
}

static entente_ruleset rules;
static entente_world world;
static entente_id rome;
static entente_id gaul;

static entente_ruleset isles_with(const char* text) {
    const entente_file file = {"a.rules", text, strlen(text)};
    const entente_source layers[] = {{.name = "tests/bindings/tour/isles"}, {"edit", &file, 1}};
    return entente_load_ruleset(layers, 2);
}

static void start(const char* scene, entente_id one, entente_id other) {
    const entente_value both[] = {entente_thing(one), entente_thing(other)};
    const entente_value arguments[] = {entente_named("scene", entente_text(scene)),
                                       entente_named("arguments", entente_list(both, 2))};
    EXPECT(entente_call(world, "start", arguments, 2) != NULL);
}

static void rulesets(void) {
    EXPECT(same(entente_version(), ENTENTE_VERSION_STRING));
    EXPECT(strstr(entente_value_json(entente_shipped_rulesets()), "\"standard\"") != NULL);
    REFUSED(isles_with("\nrule r = tol"), "bad_ruleset");
    EXPECT(entente_member(&entente_error_diagnostics()->items[0], "line")->number == 2);
    REFUSED(entente_load_ruleset_json("[7]"), "bad_argument");
    EXPECT(entente_error_diagnostics()->count == 0);
    rules = entente_load_ruleset_json("[\"tests/bindings/tour/isles\"]");
    EXPECT(rules != 0 && same(entente_error_code(), ""));
    EXPECT(strstr(entente_ruleset_json(rules, "{\"command\": \"treaty_types\"}"), "HARBOURS") != NULL);
    EXPECT(strstr(entente_ruleset_json(rules, "{\"command\": \"now\"}"), "no_world") != NULL);
}

static void things_and_facts(void) {
    world = entente_new_world(rules, 7, false);
    rome = entente_add_faction(world, &(entente_faction_def){.name = "Rome", .key = UINT64_MAX});
    gaul = entente_add_faction(world, &(entente_faction_def){.name = "Gaul", .controller = ENTENTE_BY_HUMAN});
    const entente_id north = entente_add_region(world, "North", 0);
    const entente_id port = entente_add_holding(world, &(entente_asset_def){.owner = gaul, .region = north, .x = 3});
    const entente_id sailing = entente_add_knowledge(world, "sailing", 0);
    EXPECT(entente_link(world, north, entente_add_region(world, NULL, 0)));
    EXPECT(entente_same(entente_find_by_key(world, ENTENTE_FACTION, UINT64_MAX), rome) && !entente_same(rome, gaul));
    EXPECT(entente_same(entente_find_by_key(world, ENTENTE_UNIT, 1), entente_nobody()));
    EXPECT(entente_key(world, rome) == UINT64_MAX);
    const char* first = entente_name(world, rome);
    EXPECT(same(entente_name(world, gaul), "Gaul") && same(first, "Rome"));

    entente_field military;
    EXPECT(entente_find_field(world, ENTENTE_SCOPE_FACTION, "military", &military));
    EXPECT(entente_set_field(world, entente_of(gaul), military, entente_number(130)));
    EXPECT(entente_set(world, entente_of_pair(gaul, sailing), "knows", entente_bool(true)));
    EXPECT(entente_set(world, entente_of_world(), "toll", entente_number(40)));
    EXPECT(entente_same(entente_get(world, entente_of(port), "owner", entente_nobody())->id, gaul));
    EXPECT(entente_set(world, entente_of(port), "owner", entente_none()));
    EXPECT(entente_get(world, entente_of(port), "owner", entente_nobody())->type == ENTENTE_NONE);
    const entente_value us = entente_thing(rome);
    double score = 0;
    EXPECT(entente_score(world, "threat", &us, 1, &gaul, &score, 1) && score == 30);

    EXPECT(entente_remove(world, port));
    REFUSED(entente_set(world, entente_of(port), "x", entente_number(1)), "stale_id");
}

static void conversation(void) {
    EXPECT(!entente_has_met(world, rome, gaul) && same(entente_error_code(), ""));
    const entente_value both[] = {entente_thing(rome), entente_thing(gaul)};
    EXPECT(entente_report(world, "contact", both, 2) && entente_has_met(world, rome, gaul));
    bool finished = false;
    EXPECT(entente_step_part(world, 1, rome, 100000, &finished) && finished);

    start("levy", rome, gaul);
    const entente_prompt* prompts = NULL;
    const entente_event* events = NULL;
    REFUSED(entente_prompts(world, gaul, "xx", &prompts), "unknown_language");
    REFUSED(entente_events(world, "xx", &events), "unknown_language");
    EXPECT(entente_prompts(world, gaul, "de", &prompts) == 1);
    EXPECT(entente_events(world, "en", &events) == 2);
    EXPECT(entente_answer(world, gaul, prompts->id, prompts->options[1].choice));
    /* Both outlive the answer. */
    EXPECT(same(prompts->text, "Rome wünscht 40 Gold.") && same(prompts->options[0].dimmed, "poor"));
    EXPECT(same(events[1].type, "prompt") && entente_member(&events[1].args, "amount")->number == 40);

    const entente_value* order = entente_call(world, "orders", NULL, 0)->items;
    const entente_value* deal = entente_member(entente_member(order, "args"), "deal");
    EXPECT(same(entente_member(deal->items, "kind")->text, "teaching"));
    EXPECT(entente_reject(world, (uint64_t)entente_member(order, "id")->number));
}

static void diplomacy(void) {
    REFUSED(entente_may_enter(world, gaul, rome), "closed_border");
    REFUSED(entente_may_attack(world, gaul, rome), "not_at_war");
    EXPECT(!entente_at_war(world, gaul, rome));
    const entente_value treaty = entente_named("treaty", entente_text("HARBOURS"));
    const entente_value pact[] = {entente_named("kind", entente_text("pact")),
                                  entente_named("from", entente_thing(gaul)), entente_named("to", entente_thing(rome)),
                                  entente_named("args", entente_record(&treaty, 1))};
    const entente_value item = entente_record(pact, 4);
    const entente_value question[] = {entente_named("judge", entente_thing(rome)),
                                      entente_named("proposer", entente_thing(gaul)),
                                      entente_named("deal", entente_list(&item, 1))};
    const entente_value* verdict = entente_member(entente_call(world, "would_accept", question, 3), "verdict");
    EXPECT(entente_member(verdict, "value")->number == -10);

    const entente_value imposed[] = {pact[1], pact[2], treaty};
    EXPECT(entente_call(world, "impose_treaty", imposed, 3) != NULL);
    EXPECT(entente_permits(world, rome, gaul, "passage") && entente_enter(world, gaul, rome));
    EXPECT(entente_bonus(world, gaul, "Dues") == 13);
}

static void reasons(void) {
    const entente_id huns = entente_add_faction(world, &(entente_faction_def){.controller = ENTENTE_BY_HOST});
    const entente_value both[] = {entente_thing(rome), entente_thing(huns)};
    EXPECT(entente_report(world, "contact", both, 2));
    EXPECT(entente_set(world, entente_of(huns), "military", entente_number(2000)) && entente_step(world, 2));
    const entente_event* events = NULL;
    size_t at = entente_events(world, "en", &events);
    while (at > 0 && !same(events[--at].type, "war_declared")) {
    }
    EXPECT(events[at].why_count == 1 && events[at].why->value == 1900 &&
           same(events[at].why->text, "they are stronger"));
    EXPECT(entente_report(world, "contact", (entente_value[]){entente_thing(gaul), entente_thing(huns)}, 2));
}

static void actions_and_entities(void) {
    const entente_id ship = entente_add_unit(world, &(entente_asset_def){.owner = rome});
    const entente_value args[] = {entente_named("unit", entente_thing(ship)),
                                  entente_named("due_at", entente_number(9))};
    const entente_value oath[] = {
        entente_named("issuer", entente_thing(gaul)), entente_named("name", entente_text("swear")),
        entente_named("other", entente_thing(rome)), entente_named("args", entente_record(args, 2))};
    EXPECT(entente_call(world, "act", oath, 4) != NULL);
    REFUSED(entente_call(world, "act", oath, 4), "sworn");
    EXPECT(strstr(entente_error_text(world, "de"), "Rome schon geschworen") != NULL);
    EXPECT(entente_error_text(world, "xx") == NULL &&
           entente_same(entente_member(entente_error_args(), "them")->id, rome));

    const entente_value* entities = entente_call(world, "entities", NULL, 0)->items;
    const entente_id vow = entente_member(&entities[0], "id")->id;
    EXPECT(vow.kind == ENTENTE_ENTITY && entente_error_args()->count == 0);
    EXPECT(entente_same(entente_member(entente_member(&entities[1], "fields"), "unit")->id, ship));
    const entente_subject of_vow = entente_of(vow);
    entente_field field;
    EXPECT(entente_set_column(world, "due_at", &of_vow, (double[]){12}, 1));
    EXPECT(entente_get(world, of_vow, "due_at", entente_nobody())->number == 12);
    EXPECT(entente_find_field(world, ENTENTE_SCOPE_OTHER, "due_at", &field));
    EXPECT(entente_find_field(world, ENTENTE_SCOPE_FACTION, "need.salt", &field));
    EXPECT(entente_set_field(world, entente_of(gaul), field, entente_number(3)));
    EXPECT(entente_get(world, entente_of(gaul), "need.salt", entente_nobody())->number == 3);

    const entente_event* events = NULL;
    const size_t count = entente_events(world, NULL, &events);
    REFUSED(entente_event_record(world, events[count - 1].number + 1), "bad_argument");
    const entente_value* vowed = entente_event_record(world, events[count - 1].number);
    EXPECT(same(entente_member(vowed, "type")->text, "vowed") && entente_member(vowed, "audience")->count == 1);
    const entente_value news[] = {entente_named("event", *vowed),
                                  entente_named("viewer", entente_member(vowed, "audience")->items[0])};
    EXPECT(entente_call(world, "as_seen_by", news, 2)->type == ENTENTE_RECORD);
}

/* Numbers are read, worked out and written as in the standard mode, and the host gets its own back. */
static void floating_point_mode(void) {
    const char* const set = "{\"command\": \"set\", \"field\": \"toll\", \"value\": 0.1}";
    EXPECT(entente_json(world, set) != NULL);
    const uint64_t hash = entente_hash(world);
    const char* const save = entente_save(world);
    fesetround(FE_TOWARDZERO);
    feenableexcept(FE_INVALID);
    EXPECT(entente_load(world, save, strlen(save)) && entente_json(world, set) && entente_hash(world) == hash);
    EXPECT(same(entente_value_json(entente_get(world, entente_of_world(), "toll", entente_nobody())), "0.1"));
    EXPECT(entente_free_ruleset(isles_with("")));
    EXPECT(fegetround() == FE_TOWARDZERO && fegetexcept() == FE_INVALID);
    fesetenv(FE_DFL_ENV);
}

static void mistakes(void) {
    const uint64_t before = entente_hash(world);
    const entente_id nonsense = {99, 0, 1};
    entente_value loop = entente_list(NULL, 1);
    REFUSED(entente_add_faction(world, NULL).generation, "bad_argument");
    REFUSED(entente_add_faction(world, &(entente_faction_def){.controller = 9}).generation, "bad_argument");
    REFUSED(entente_remove(world, nonsense), "bad_argument");
    REFUSED(entente_link(world, rome, gaul), "wrong_type");
    REFUSED(entente_events(world, NULL, NULL), "bad_argument");
    REFUSED(entente_set(world, entente_of(rome), NULL, entente_number(1)), "unknown_field");
    REFUSED(entente_set(world, entente_of(rome), "military", entente_number(NAN)), "not_finite");
    REFUSED(entente_set_field(world, entente_of(rome), (entente_field){0, 0}, entente_none()), "unknown_field");
    REFUSED(entente_report(world, "contact", &loop, 1), "bad_argument");
    loop.items = &loop;
    REFUSED(entente_report(world, "contact", &loop, 1), "bad_argument");
    const entente_subject subjects[] = {entente_of(rome), entente_of(gaul)};
    REFUSED(entente_set_column(world, "military", subjects, (double[]){1, INFINITY}, 2), "not_finite");
    REFUSED(entente_set_column(world, "military", subjects, NULL, 2), "bad_argument");
    REFUSED(entente_call(world, "stpe", NULL, 0), "unknown_command");
    REFUSED(entente_load(world, entente_save(world), 50), "bad_save");
    EXPECT(strstr(entente_json(world, NULL), "bad_json") != NULL);
    EXPECT(entente_member(NULL, "x")->type == ENTENTE_NONE);
    EXPECT(entente_hash(world) == before);
}

static void stale_ids(void) {
    const entente_id fallen = entente_add_faction(world, &(entente_faction_def){.name = "Troy", .key = 7});
    const entente_prompt* prompts = NULL;
    EXPECT(entente_remove(world, fallen));
    REFUSED(entente_at_war(world, rome, fallen), "stale_id");
    REFUSED(entente_has_met(world, fallen, rome), "stale_id");
    REFUSED(entente_permits(world, fallen, rome, "passage"), "stale_id");
    REFUSED(entente_may_enter(world, fallen, rome), "stale_id");
    REFUSED(entente_bonus(world, fallen, "Dues") != 0, "stale_id");
    REFUSED(entente_prompts(world, fallen, NULL, &prompts), "stale_id");
    REFUSED(entente_get(world, entente_of(rome), "gold", fallen), "stale_id");
    REFUSED(entente_key(world, fallen), "stale_id");
    EXPECT(same(entente_name(world, fallen), "Troy"));
    EXPECT(!entente_at_war(world, rome, entente_nobody()) && same(entente_error_code(), ""));
}

static void replays(void) {
    const entente_ruleset edited = isles_with("remove fact pair border");
    EXPECT(entente_call(world, "start_recording", NULL, 0) && entente_reload(world, edited) && entente_step(world, 3));
    EXPECT(entente_call(world, "stop_recording", NULL, 0) != NULL);
    const entente_world replay = entente_open_replay(entente_call(world, "recording", NULL, 0)->text);
    const entente_value* change = NULL;
    do {
        change = entente_call(replay, "replay_next", NULL, 0);
    } while (change != NULL && change->type != ENTENTE_NONE);
    EXPECT(change != NULL && entente_hash(replay) == entente_hash(world));
    EXPECT(entente_free_world(replay) && entente_free_ruleset(edited));
}

static void stale_handles(void) {
    const entente_ruleset copy = entente_world_ruleset(world);
    EXPECT(entente_free_ruleset(rules) && entente_step(world, 4));
    REFUSED(entente_new_world(rules, 0, false), "bad_handle");
    REFUSED(entente_reload(world, rules), "bad_handle");
    REFUSED(entente_step(copy, 5), "bad_handle");
    EXPECT(!entente_free_world(copy) && !entente_free_ruleset(world) && !entente_free_world(0));

    EXPECT(entente_free_world(world) && !entente_free_world(world));
    const entente_world next = entente_new_world(copy, 0, false);
    EXPECT(next != 0 && next != world);
    REFUSED(entente_step(world, 5), "bad_handle");
    REFUSED(entente_json(world, "{}"), "bad_handle");
    REFUSED(entente_save(0), "bad_handle");
    EXPECT(entente_free_world(next) && entente_free_ruleset(copy));
}

int main(void) {
    rulesets();
    things_and_facts();
    conversation();
    diplomacy();
    reasons();
    actions_and_entities();
    floating_point_mode();
    mistakes();
    stale_ids();
    replays();
    stale_handles();
    puts("done");
    return 0;
}
