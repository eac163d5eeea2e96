// What players of other games do to milk an AI. Each trick is played only where the AI's forecast says that it pays, or
// is dropped once it has failed, so that tricks which do not work cost little.
#pragma once

#include "opponents/envoy.hpp"

#include <set>

namespace entente::lab {

class Tricks {
public:
    explicit Tricks(TreatyRoles roles) : roles_(std::move(roles)) {}

    void on_a_visit(const Envoy& envoy, int them, bool is_threat);
    static void before_attacking(const Envoy& envoy, int prey);
    static void after_declaring(const Envoy& envoy, int prey);

private:
    void wage_a_sham_war(const Envoy& envoy, int them);
    void buy_safety_for_a_penny(const Envoy& envoy, int threat);
    void sell_promises(const Envoy& envoy, int them) const;
    void pay_with_pledges(const Envoy& envoy, int them) const;

    TreatyRoles roles_;
    int sham_wars_lost_ = 0;
    std::set<int> threats_paid_;
};

} // namespace entente::lab
