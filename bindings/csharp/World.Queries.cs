// Written by `./dev generate` from src/api/operations.txt. Do not edit.
using System;
using System.Collections.Generic;

namespace Entente
{
    using Internal;

    public partial class World
    {
        /// <summary>False once it has been removed.</summary>
        public bool Exists(Id thing) =>
            (bool)Call("exists", "thing", thing);

        /// <summary>All of one kind.</summary>
        public Id[] Things(Kind kind) =>
            Record.ArrayOf<Id>(Call("things", "kind", kind));

        /// <summary>A removed thing keeps its name until the step after its events were drained.</summary>
        public string Name(Id thing) =>
            (string)Call("name", "thing", thing);

        /// <summary>The host's own number for the thing, or 0.</summary>
        public ulong Key(Id thing) =>
            Convert.ToUInt64((string)Call("key", "thing", thing), 10);

        /// <summary>Its name, personality, controller and key, and whether it is dormant.</summary>
        public FactionInfo Faction(Id faction) =>
            Record.Wrap<FactionInfo>(Call("faction", "faction", faction));

        /// <summary>As <c>viewer</c> believes it to be.</summary>
        public Value Get(Subject subject, string field, Id viewer = default(Id)) =>
            new Value(Call("get", "subject", subject, "field", field, "viewer", viewer));

        /// <summary>The ruleset's own things of one kind, or of all, with their fields.</summary>
        public IReadOnlyList<WorldEntity> Entities(string kind = null, Id viewer = default(Id)) =>
            Record.ListOf<WorldEntity>(Call("entities", "kind", kind, "viewer", viewer));

        /// <summary>Runs any rule or built-in, as its first faction argument sees the world; or on what <c>viewer</c> knows alone.</summary>
        public Verdict Evaluate(string rule, Value[] arguments, Overlay overlay = null, Id viewer = default(Id)) =>
            Record.Wrap<Verdict>(Call("evaluate", "rule", rule, "arguments", arguments, "overlay", overlay, "viewer", viewer));
        public Verdict Evaluate(string rule, params Value[] arguments) =>
            Evaluate(rule, arguments, null);

        /// <summary>Scores each subject as the rule's last argument, without reasons. A veto gives no number.</summary>
        public double[] Score(string rule, Value[] arguments, IEnumerable<Id> subjects, Overlay overlay = null) =>
            Record.Scores(Call("score", "rule", rule, "arguments", arguments, "subjects", subjects, "overlay", overlay));

        /// <summary>The tick of the latest step.</summary>
        public long Now => (long)(double)Call("now");

        /// <summary>Hands over the events so far, and forgets them.</summary>
        public IReadOnlyList<WorldEvent> Events() =>
            Record.ListOf<WorldEvent>(Call("events"));

        /// <summary>The event without what <c>viewer</c> may not know, or none if it would not hear of it.</summary>
        public WorldEvent AsSeenBy(WorldEvent happening, Id viewer) =>
            Record.Wrap<WorldEvent>(Call("as_seen_by", "event", happening, "viewer", viewer));

        /// <summary>The questions that wait for an answer.</summary>
        public IReadOnlyList<Prompt> Prompts(Id viewer = default(Id)) =>
            Record.ListOf<Prompt>(Call("prompts", "viewer", viewer));

        /// <summary>What waits for the host to confirm or reject it.</summary>
        public IReadOnlyList<Order> Orders(Id viewer = default(Id)) =>
            Record.ListOf<Order>(Call("orders", "viewer", viewer));

        /// <summary>What <c>issuer</c> could do toward <c>other</c>; or, with no <c>other</c>, all that it could do.</summary>
        public IReadOnlyList<FactionAction> Actions(Id issuer, Id other = default(Id)) =>
            Record.ListOf<FactionAction>(Call("actions", "issuer", issuer, "other", other));

        /// <summary>What <c>giver</c> could put in a deal with <c>taker</c>.</summary>
        public IReadOnlyList<Ware> Offerable(Id giver, Id taker, Id viewer = default(Id)) =>
            Record.ListOf<Ware>(Call("offerable", "giver", giver, "taker", taker, "viewer", viewer));

        /// <summary>What <c>holder</c> thinks of <c>other</c>, and why.</summary>
        public Verdict Opinion(Id holder, Id other, Id viewer = default(Id)) =>
            Record.Wrap<Verdict>(Call("opinion", "holder", holder, "other", other, "viewer", viewer));

        /// <summary>The step of the ladder on which <c>holder</c> stands toward <c>other</c>.</summary>
        public string Relation(Id holder, Id other) =>
            (string)Call("relation", "holder", holder, "other", other);

        /// <summary>Whether a treaty has <c>granter</c> give a permission, such as <c>passage</c>, to <c>grantee</c>.</summary>
        public bool Permits(Id granter, Id grantee, string permission) =>
            (bool)Call("permits", "granter", granter, "grantee", grantee, "permission", permission);

        /// <summary>A bonus over all of a faction's treaties.</summary>
        public double Bonus(Id faction, string name) =>
            (double)Call("bonus", "faction", faction, "name", name);

        /// <summary>Every <c>Calculate</c> step of a treaty, with <c>from</c> as <c>Player_1</c>, whether or not it is signed.</summary>
        public Args TreatyValues(Id from, Id to, string treaty) =>
            new Args(Call("treaty_values", "from", from, "to", to, "treaty", treaty));

        /// <summary>The treaties in force.</summary>
        public IReadOnlyList<Treaty> Treaties(Id viewer = default(Id)) =>
            Record.ListOf<Treaty>(Call("treaties", "viewer", viewer));

        /// <summary>The wars that are being fought.</summary>
        public IReadOnlyList<War> Wars(Id viewer = default(Id)) =>
            Record.ListOf<War>(Call("wars", "viewer", viewer));

        /// <summary>Whether a unit of <c>mover</c> may enter the territory of <c>owner</c> now.</summary>
        public bool MayEnter(Id mover, Id owner) =>
            MayEnter(mover, owner, out EntenteException why);
        /// <summary>If not, <c>why</c> names what blocks it.</summary>
        public bool MayEnter(Id mover, Id owner, out EntenteException why) =>
            May(out why, "may_enter", "mover", mover, "owner", owner);

        /// <summary>Whether <c>attacker</c> may strike <c>target</c> now.</summary>
        public bool MayAttack(Id attacker, Id target) =>
            MayAttack(attacker, target, out EntenteException why);
        /// <summary>If not, <c>why</c> names what blocks it.</summary>
        public bool MayAttack(Id attacker, Id target, out EntenteException why) =>
            May(out why, "may_attack", "attacker", attacker, "target", target);

        /// <summary>Whether the deal could be signed now.</summary>
        public bool MaySign(params Item[] deal) =>
            MaySign(deal, out EntenteException why);
        /// <summary>If not, <c>why</c> names what blocks it.</summary>
        public bool MaySign(Item[] deal, out EntenteException why) =>
            May(out why, "may_sign", "deal", deal);

        /// <summary>The war that a declaration would start, with all who would join it automatically.</summary>
        public War PreviewWar(Id attacker, Id target, Id viewer = default(Id)) =>
            Record.Wrap<War>(Call("preview_war", "attacker", attacker, "target", target, "viewer", viewer));

        /// <summary>Whether <c>judge</c> would take the deal, and why. A viewer gets the true answer, with reasons that it may know.</summary>
        public Appraisal WouldAccept(Id judge, Id proposer, Item[] deal, Id viewer = default(Id)) =>
            Record.Wrap<Appraisal>(Call("would_accept", "judge", judge, "proposer", proposer, "deal", deal, "viewer", viewer));
        public Appraisal WouldAccept(Id judge, Id proposer, params Item[] deal) =>
            WouldAccept(judge, proposer, deal, default(Id));

        /// <summary>The deal, changed so that <c>judge</c> accepts it.</summary>
        public Item[] WhatWouldWork(Id judge, Id proposer, params Item[] deal) =>
            Record.ListOf<Item>(Call("what_would_work", "judge", judge, "proposer", proposer, "deal", deal));

        /// <summary>The whole world, as versioned JSON.</summary>
        public string Save() =>
            (string)Call("save");

        /// <summary>Keeps every candidate that <c>faction</c> weighs from now on. With no <c>faction</c>, stops.</summary>
        public void Watch(Id faction) =>
            Call("watch", "faction", faction);

        /// <summary>The same for every faction, but only for the candidates that these rules score. An empty list stops.</summary>
        public void WatchRules(string[] rules) =>
            Call("watch_rules", "rules", rules);

        /// <summary>Hands over what watching has kept, and forgets it.</summary>
        public IReadOnlyList<Deliberation> Deliberations() =>
            Record.ListOf<Deliberation>(Call("deliberations"));

        /// <summary>Counts how often each step of each rule takes effect, until the next load. Rules then run slower.</summary>
        public void CountSteps() =>
            Call("count_steps");

        /// <summary>Every named step of every rule; empty before <c>count_steps</c>.</summary>
        public IReadOnlyList<StepCount> StepCounts() =>
            Record.ListOf<StepCount>(Call("step_counts"));

        /// <summary>Describes each of the engine's invariants that fails. Empty in a sound world.</summary>
        public IReadOnlyList<string> Audit() =>
            Record.ArrayOf<string>(Call("audit"));

        /// <summary>Equal on every platform for the same ruleset, seed and commands.</summary>
        public ulong Hash() =>
            Convert.ToUInt64((string)Call("hash"), 16);
    }
}
