// Written by `./dev generate` from src/api/operations.txt. Do not edit.
// clang-format off
#include "api/protocol_by_hand.hpp"

namespace entente::api {
namespace {

Json run_fingerprint(const Request& request) {
    return request.reply_to<Hash>([&] { return request.stage.ruleset().fingerprint(); });
}

Json run_warnings(const Request& request) {
    return request.reply_to<std::vector<Diagnostic>>([&] { return request.stage.ruleset().warnings(); });
}

Json run_declarations(const Request& request) {
    return request.reply_to<std::vector<Declaration>>([&] { return request.stage.ruleset().declarations(); });
}

Json run_treaty_types(const Request& request) {
    return request.reply_to<std::vector<TreatyType>>([&] { return request.stage.ruleset().treaty_types(); });
}

Json run_language(const Request& request) {
    const auto code = request.get<std::string>("code");
    return request.reply_to<std::string>([&] { return request.stage.ruleset().language(code); });
}

Json run_exists(const Request& request) {
    const auto thing = request.get<Thing>("thing");
    return request.reply_to<bool>([&] { return request.stage.world().exists(thing); });
}

Json run_things(const Request& request) {
    const auto kind = request.get<Kind>("kind");
    return request.reply_to<std::vector<Thing>>([&] { return request.stage.world().things(kind); });
}

Json run_name(const Request& request) {
    const auto thing = request.get<Thing>("thing");
    return request.reply_to<std::string>([&] { return request.stage.world().name(thing); });
}

Json run_faction(const Request& request) {
    const auto faction = request.living<FactionId>("faction");
    return request.reply_to<FactionDef>([&] { return request.stage.world().faction(faction); });
}

Json run_get(const Request& request) {
    const auto subject = request.get<Subject>("subject");
    const auto field = request.get<std::string>("field");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<Value>([&] { return request.stage.world().get(subject, field, viewer); });
}

Json run_entities(const Request& request) {
    const auto kind = request.get<std::string>("kind");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<std::vector<Entity>>([&] { return request.stage.world().entities(kind, viewer); });
}

Json run_evaluate(const Request& request) {
    const auto rule = request.get<std::string>("rule");
    const auto arguments = request.get<std::vector<Value>>("arguments");
    const auto overlay = request.get<Overlay>("overlay");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<Verdict>([&] { return request.stage.world().evaluate(rule, arguments, overlay, viewer); });
}

Json run_score(const Request& request) {
    const auto rule = request.get<std::string>("rule");
    const auto arguments = request.get<std::vector<Value>>("arguments");
    const auto subjects = request.get<std::vector<Thing>>("subjects");
    const auto overlay = request.get<Overlay>("overlay");
    return request.reply_to<std::vector<double>>([&] { return request.stage.world().score(rule, arguments, subjects, overlay); });
}

Json run_now(const Request& request) {
    return request.reply_to<Tick>([&] { return request.stage.world().now(); });
}

Json run_events(const Request& request) {
    return request.reply_to<std::vector<Event>>([&] { return request.stage.world().events(); });
}

Json run_prompts(const Request& request) {
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<std::vector<Prompt>>([&] { return request.stage.world().prompts(viewer); });
}

Json run_orders(const Request& request) {
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<std::vector<Order>>([&] { return request.stage.world().orders(viewer); });
}

Json run_act(const Request& request) {
    const auto issuer = request.living<FactionId>("issuer");
    const auto name = request.get<std::string>("name");
    const auto other = request.living<FactionId>("other");
    const auto args = request.get<Args>("args");
    return request.reply_to<std::monostate>([&] { return request.stage.world().act(issuer, name, other, args); });
}

Json run_offerable(const Request& request) {
    const auto giver = request.living<FactionId>("giver");
    const auto taker = request.living<FactionId>("taker");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<std::vector<Ware>>([&] { return request.stage.world().offerable(giver, taker, viewer); });
}

Json run_has_met(const Request& request) {
    const auto one = request.living<FactionId>("one");
    const auto other = request.living<FactionId>("other");
    return request.reply_to<bool>([&] { return request.stage.world().has_met(one, other); });
}

Json run_at_war(const Request& request) {
    const auto one = request.living<FactionId>("one");
    const auto other = request.living<FactionId>("other");
    return request.reply_to<bool>([&] { return request.stage.world().at_war(one, other); });
}

Json run_opinion(const Request& request) {
    const auto holder = request.living<FactionId>("holder");
    const auto other = request.living<FactionId>("other");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<Verdict>([&] { return request.stage.world().opinion(holder, other, viewer); });
}

Json run_relation(const Request& request) {
    const auto holder = request.living<FactionId>("holder");
    const auto other = request.living<FactionId>("other");
    return request.reply_to<std::string>([&] { return request.stage.world().relation(holder, other); });
}

Json run_permits(const Request& request) {
    const auto granter = request.living<FactionId>("granter");
    const auto grantee = request.living<FactionId>("grantee");
    const auto permission = request.get<std::string>("permission");
    return request.reply_to<bool>([&] { return request.stage.world().permits(granter, grantee, permission); });
}

Json run_bonus(const Request& request) {
    const auto faction = request.living<FactionId>("faction");
    const auto name = request.get<std::string>("name");
    return request.reply_to<double>([&] { return request.stage.world().bonus(faction, name); });
}

Json run_treaty_values(const Request& request) {
    const auto from = request.living<FactionId>("from");
    const auto to = request.living<FactionId>("to");
    const auto treaty = request.get<std::string>("treaty");
    return request.reply_to<Args>([&] { return request.stage.world().treaty_values(from, to, treaty); });
}

Json run_treaties(const Request& request) {
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<std::vector<Treaty>>([&] { return request.stage.world().treaties(viewer); });
}

Json run_wars(const Request& request) {
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<std::vector<War>>([&] { return request.stage.world().wars(viewer); });
}

Json run_may_enter(const Request& request) {
    const auto mover = request.living<FactionId>("mover");
    const auto owner = request.living<FactionId>("owner");
    return request.reply_to<std::monostate>([&] { return request.stage.world().may_enter(mover, owner); });
}

Json run_may_attack(const Request& request) {
    const auto attacker = request.living<FactionId>("attacker");
    const auto target = request.living<FactionId>("target");
    return request.reply_to<std::monostate>([&] { return request.stage.world().may_attack(attacker, target); });
}

Json run_may_sign(const Request& request) {
    const auto deal = request.get<Deal>("deal");
    return request.reply_to<std::monostate>([&] { return request.stage.world().may_sign(deal); });
}

Json run_preview_war(const Request& request) {
    const auto attacker = request.living<FactionId>("attacker");
    const auto target = request.living<FactionId>("target");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<War>([&] { return request.stage.world().preview_war(attacker, target, viewer); });
}

Json run_would_accept(const Request& request) {
    const auto judge = request.living<FactionId>("judge");
    const auto proposer = request.living<FactionId>("proposer");
    const auto deal = request.get<Deal>("deal");
    const auto viewer = request.living<FactionId>("viewer");
    return request.reply_to<Appraisal>([&] { return request.stage.world().would_accept(judge, proposer, deal, viewer); });
}

Json run_what_would_work(const Request& request) {
    const auto judge = request.living<FactionId>("judge");
    const auto proposer = request.living<FactionId>("proposer");
    const auto deal = request.get<Deal>("deal");
    return request.reply_to<Deal>([&] { return request.stage.world().what_would_work(judge, proposer, deal); });
}

Json run_save(const Request& request) {
    return request.reply_to<std::string>([&] { return request.stage.world().save(); });
}

Json run_load(const Request& request) {
    const auto save = request.get<std::string>("save");
    return request.reply_to<std::vector<Diagnostic>>([&] { return request.stage.world().load(save); });
}

Json run_recording(const Request& request) {
    return request.reply_to<std::string>([&] { return request.stage.world().recording(); });
}

Json run_watch(const Request& request) {
    const auto faction = request.living<FactionId>("faction");
    return request.reply_to<std::monostate>([&] { return request.stage.world().watch(faction); });
}

Json run_watch_rules(const Request& request) {
    const auto rules = request.get<std::vector<std::string>>("rules");
    return request.reply_to<std::monostate>([&] { return request.stage.world().watch_rules(rules); });
}

Json run_deliberations(const Request& request) {
    return request.reply_to<std::vector<Deliberation>>([&] { return request.stage.world().deliberations(); });
}

Json run_count_steps(const Request& request) {
    return request.reply_to<std::monostate>([&] { return request.stage.world().count_steps(); });
}

Json run_step_counts(const Request& request) {
    return request.reply_to<std::vector<StepCount>>([&] { return request.stage.world().step_counts(); });
}

Json run_audit(const Request& request) {
    return request.reply_to<std::vector<std::string>>([&] { return request.stage.world().audit(); });
}

Json run_hash(const Request& request) {
    return request.reply_to<Hash>([&] { return request.stage.world().hash(); });
}

} // namespace

const Operations& operations() {
    static const Operations all{
        {"version", {by_hand::version, {}}},
        {"commands", {by_hand::commands, {}}},
        {"shipped_rulesets", {by_hand::shipped_rulesets, {}}},
        {"fingerprint", {run_fingerprint, {}}},
        {"warnings", {run_warnings, {}}},
        {"declarations", {run_declarations, {}}},
        {"treaty_types", {run_treaty_types, {}}},
        {"language", {run_language, {{"code", Need::value}}}},
        {"new_world", {by_hand::new_world, {{"rules", Need::nothing}, {"seed", Need::nothing},
            {"auto_confirm", Need::nothing}}}},
        {"add_faction", {apply_command, {{"name", Need::nothing}, {"personality", Need::nothing},
            {"controller", Need::nothing}, {"dormant", Need::nothing}, {"key", Need::nothing}}}},
        {"add_region", {apply_command, {{"name", Need::nothing}, {"key", Need::nothing}}}},
        {"add_holding", {apply_command, {{"name", Need::nothing}, {"owner", Need::nothing}, {"region", Need::nothing},
            {"x", Need::nothing}, {"y", Need::nothing}, {"key", Need::nothing}}}},
        {"add_unit", {apply_command, {{"name", Need::nothing}, {"owner", Need::nothing}, {"region", Need::nothing},
            {"x", Need::nothing}, {"y", Need::nothing}, {"key", Need::nothing}}}},
        {"add_knowledge", {apply_command, {{"name", Need::value}, {"key", Need::nothing}}}},
        {"link", {apply_command, {{"one", Need::value}, {"other", Need::value}}}},
        {"remove", {apply_command, {{"thing", Need::value}}}},
        {"set_controller", {apply_command, {{"faction", Need::value}, {"controller", Need::value}}}},
        {"wake", {apply_command, {{"faction", Need::value}}}},
        {"set_personality", {apply_command, {{"faction", Need::value}, {"personality", Need::value}}}},
        {"rename", {apply_command, {{"thing", Need::value}, {"name", Need::value}}}},
        {"exists", {run_exists, {{"thing", Need::nothing}}}},
        {"things", {run_things, {{"kind", Need::value}}}},
        {"find", {by_hand::find, {{"kind", Need::value}, {"name", Need::nothing}, {"key", Need::nothing}}}},
        {"name", {run_name, {{"thing", Need::value}}}},
        {"key", {by_hand::key, {{"thing", Need::value}}}},
        {"faction", {run_faction, {{"faction", Need::value}}}},
        {"set", {apply_command, {{"subject", Need::nothing}, {"field", Need::value}, {"value", Need::presence}}}},
        {"set_column", {apply_command, {{"field", Need::value}, {"subjects", Need::value}, {"values", Need::value}}}},
        {"believe", {apply_command, {{"observer", Need::value}, {"subject", Need::nothing}, {"field", Need::value},
            {"value", Need::nothing}}}},
        {"get", {run_get, {{"subject", Need::nothing}, {"field", Need::value}, {"viewer", Need::nothing}}}},
        {"entities", {run_entities, {{"kind", Need::nothing}, {"viewer", Need::nothing}}}},
        {"report", {apply_command, {{"name", Need::value}, {"arguments", Need::nothing}}}},
        {"start", {apply_command, {{"scene", Need::value}, {"arguments", Need::nothing}}}},
        {"remember", {apply_command, {{"holder", Need::value}, {"other", Need::value}, {"modifier", Need::value},
            {"times", Need::nothing}}}},
        {"forget", {apply_command, {{"holder", Need::value}, {"other", Need::value}, {"modifier", Need::value}}}},
        {"pin", {apply_command, {{"die", Need::value}, {"face", Need::nothing}}}},
        {"evaluate", {run_evaluate, {{"rule", Need::value}, {"arguments", Need::nothing}, {"overlay", Need::nothing},
            {"viewer", Need::nothing}}}},
        {"score", {run_score, {{"rule", Need::value}, {"arguments", Need::nothing}, {"subjects", Need::nothing},
            {"overlay", Need::nothing}}}},
        {"step", {apply_command, {{"tick", Need::value}, {"faction", Need::nothing}, {"budget", Need::nothing}}}},
        {"now", {run_now, {}}},
        {"events", {run_events, {}}},
        {"as_seen_by", {by_hand::as_seen_by, {{"event", Need::value}, {"viewer", Need::nothing}}}},
        {"prompts", {run_prompts, {{"viewer", Need::nothing}}}},
        {"answer", {apply_command, {{"issuer", Need::value}, {"prompt", Need::value}, {"choice", Need::presence}}}},
        {"orders", {run_orders, {{"viewer", Need::nothing}}}},
        {"confirm", {apply_command, {{"order", Need::value}}}},
        {"reject", {apply_command, {{"order", Need::value}}}},
        {"describe", {by_hand::describe, {{"event", Need::nothing}, {"prompt", Need::nothing},
            {"option", Need::nothing}, {"reason", Need::nothing}, {"value", Need::nothing}}}},
        {"actions", {by_hand::actions, {{"issuer", Need::value}, {"other", Need::nothing}}}},
        {"act", {run_act, {{"issuer", Need::value}, {"name", Need::value}, {"other", Need::nothing},
            {"args", Need::nothing}}}},
        {"offerable", {run_offerable, {{"giver", Need::value}, {"taker", Need::value}, {"viewer", Need::nothing}}}},
        {"propose", {apply_command, {{"issuer", Need::value}, {"other", Need::value}, {"deal", Need::value}}}},
        {"declare_war", {apply_command, {{"issuer", Need::value}, {"target", Need::value}}}},
        {"cancel_treaty", {apply_command, {{"issuer", Need::value}, {"other", Need::value}, {"treaty", Need::value}}}},
        {"enter", {apply_command, {{"mover", Need::value}, {"owner", Need::value}}}},
        {"impose_war", {apply_command, {{"from", Need::value}, {"to", Need::value}}}},
        {"impose_peace", {apply_command, {{"from", Need::value}, {"to", Need::value}}}},
        {"impose_treaty", {apply_command, {{"from", Need::value}, {"to", Need::value}, {"treaty", Need::value}}}},
        {"dissolve_treaty", {apply_command, {{"from", Need::value}, {"to", Need::value}, {"treaty", Need::value}}}},
        {"impose_team", {apply_command, {{"from", Need::value}, {"to", Need::value}, {"together", Need::nothing}}}},
        {"lock_relation", {apply_command, {{"from", Need::value}, {"to", Need::value}, {"relation", Need::nothing}}}},
        {"has_met", {run_has_met, {{"one", Need::value}, {"other", Need::value}}}},
        {"at_war", {run_at_war, {{"one", Need::value}, {"other", Need::value}}}},
        {"opinion", {run_opinion, {{"holder", Need::value}, {"other", Need::value}, {"viewer", Need::nothing}}}},
        {"relation", {run_relation, {{"holder", Need::value}, {"other", Need::value}}}},
        {"permits", {run_permits, {{"granter", Need::value}, {"grantee", Need::value}, {"permission", Need::value}}}},
        {"bonus", {run_bonus, {{"faction", Need::value}, {"name", Need::value}}}},
        {"treaty_values", {run_treaty_values, {{"from", Need::value}, {"to", Need::value}, {"treaty", Need::value}}}},
        {"treaties", {run_treaties, {{"viewer", Need::nothing}}}},
        {"wars", {run_wars, {{"viewer", Need::nothing}}}},
        {"may_enter", {run_may_enter, {{"mover", Need::value}, {"owner", Need::value}}}},
        {"may_attack", {run_may_attack, {{"attacker", Need::value}, {"target", Need::value}}}},
        {"may_sign", {run_may_sign, {{"deal", Need::value}}}},
        {"preview_war", {run_preview_war, {{"attacker", Need::value}, {"target", Need::value},
            {"viewer", Need::nothing}}}},
        {"would_accept", {run_would_accept, {{"judge", Need::value}, {"proposer", Need::value}, {"deal", Need::value},
            {"viewer", Need::nothing}}}},
        {"what_would_work", {run_what_would_work, {{"judge", Need::value}, {"proposer", Need::value},
            {"deal", Need::value}}}},
        {"save", {run_save, {}}},
        {"load", {run_load, {{"save", Need::value}}}},
        {"reload", {by_hand::reload, {{"rules", Need::value}}}},
        {"start_recording", {by_hand::start_recording, {{"hash_every", Need::nothing}}}},
        {"stop_recording", {by_hand::stop_recording, {}}},
        {"recording", {run_recording, {}}},
        {"open_replay", {by_hand::open_replay, {{"recording", Need::value}}}},
        {"replay_next", {by_hand::replay_next, {}}},
        {"replay_warnings", {by_hand::replay_warnings, {}}},
        {"watch", {run_watch, {{"faction", Need::nothing}}}},
        {"watch_rules", {run_watch_rules, {{"rules", Need::value}}}},
        {"deliberations", {run_deliberations, {}}},
        {"count_steps", {run_count_steps, {}}},
        {"step_counts", {run_step_counts, {}}},
        {"audit", {run_audit, {}}},
        {"hash", {run_hash, {}}},
    };
    return all;
}

} // namespace entente::api
