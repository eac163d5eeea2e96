// The rule by hand, with no branches and with all that depends on `us` hoisted. Included once for each instruction
// set, after `Vector` and `INTRINSIC`.

inline Vector load(const Column& column, std::size_t at) {
    return INTRINSIC(loadu)(&column[at]);
}

inline Vector all(double value) {
    return INTRINSIC(set1)(value);
}

/// `value` where the test holds, and elsewhere 0.
template <class Test> Vector where(Test test, Vector value) {
    return INTRINSIC(and)(reinterpret_cast<Vector>(test), value);
}

inline void score(const Facts& facts, Column& scores) {
    constexpr std::size_t width = sizeof(Vector) / sizeof(double);
    for (std::size_t us = 0, pair = 0; us < faction_count; ++us) {
        const double temper = facts.aggression[us] * 20 - 10;
        const double per_war = facts.aggression[us] > 0.5 ? 6 : 0;
        const bool weary = facts.wars[us] > 0 || facts.weariness[us] > 50;
        const double vigour = weary ? std::max(1 - facts.weariness[us] * 0.01, 0.1) : 1;
        const double military = facts.military[us];
        const double wealth = facts.wealth[us];
        const double ideology = facts.ideology[us];
        for (std::size_t them = 0; them < faction_count; them += width, pair += width) {
            const Vector ratio = military / (load(facts.military, them) + load(facts.ally_strength, them) * 0.5 + 1);
            const Vector regard = load(facts.regard, pair);
            const Vector riches = load(facts.wealth, them);
            const Vector distance = load(facts.distance, pair);
            Vector sum = temper + where(ratio > 1.2, INTRINSIC(min)((ratio - 1) * 25, all(50)));
            sum += where(ratio < 0.8, all(-40));
            sum += where(regard < 0, regard * -0.5);
            sum += where(load(facts.border, pair) > 0, load(facts.claims, pair) * 8);
            sum += INTRINSIC(min)(load(facts.wars, them) * per_war, all(18));
            sum += where(riches > wealth * 1.5, (riches - wealth) * 0.002);
            sum += INTRINSIC(andnot)(all(-0.0), ideology - load(facts.ideology, them)) * 15;
            sum = sum * vigour / (1 + where(distance > 10, (distance - 10) * 0.05));
            sum = INTRINSIC(min)(INTRINSIC(max)(sum, all(-100)), all(100));
            const auto barred = load(facts.allied, pair) + load(facts.ceasefire, pair) > 0;
            INTRINSIC(storeu)(&scores[pair], barred ? all(vetoed) : sum);
        }
    }
}
