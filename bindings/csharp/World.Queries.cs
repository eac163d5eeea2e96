using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Entente
{
    using Internal;

    // None of these changes anything. A null viewer is the host, who sees everything.
    public partial class World
    {
        public long Now => (long)(double)Call("now");
        public Ruleset GetRuleset() => Alive(new Ruleset(Native.entente_world_ruleset(handle)));
        public bool Exists(Id thing) => (bool)Call("exists", "thing", thing);
        public Id[] Things(Kind kind) => Record.ArrayOf<Id>(Call("things", "kind", kind));
        /// <summary>A null id if there is none.</summary>
        public Id Find(Kind kind, string name) => new Value(Call("find", "kind", kind, "name", name)).Thing;
        public Id Find(Kind kind, ulong key) => new Value(Call("find", "kind", kind, "key", key)).Thing;
        public string Name(Id thing) => (string)Call("name", "thing", thing);
        public ulong Key(Id thing) => ulong.Parse((string)Call("key", "thing", thing), CultureInfo.InvariantCulture);
        public FactionInfo Faction(Id faction) => Record.Wrap<FactionInfo>(Call("faction", "faction", faction));

        public Value Get(Subject subject, string field, Id viewer = default(Id)) =>
            new Value(Call("get", "subject", subject, "field", field, "viewer", viewer));

        /// <summary>Runs any rule or built-in, as its first faction argument sees the world.</summary>
        public Verdict Evaluate(string rule, params Value[] arguments) => Evaluate(rule, arguments, null);
        public Verdict Evaluate(string rule, Value[] arguments, Overlay overlay) =>
            Record.Wrap<Verdict>(Call("evaluate", "rule", rule, "arguments", arguments, "overlay", overlay));

        /// <summary>Each subject is the rule's last argument, after the others. A veto gives NaN.</summary>
        public double[] Score(string rule, Value[] arguments, IEnumerable<Id> subjects, Overlay overlay = null)
        {
            object scores = Call("score", "rule", rule, "arguments", arguments, "subjects", subjects, "overlay", overlay);
            return ((List<object>)scores).Select(score => score as double? ?? double.NaN).ToArray();
        }

        public bool HasMet(Id one, Id other) => Alive(Native.Answer(Native.entente_has_met(handle, one, other)));
        public bool AtWar(Id one, Id other) => Alive(Native.Answer(Native.entente_at_war(handle, one, other)));
        public Verdict Opinion(Id holder, Id other) => Record.Wrap<Verdict>(Call("opinion", "holder", holder, "other", other));
        public string Relation(Id holder, Id other) => (string)Call("relation", "holder", holder, "other", other);
        public bool Permits(Id granter, Id grantee, string permission) =>
            (bool)Call("permits", "granter", granter, "grantee", grantee, "permission", permission);
        public double Bonus(Id faction, string name) => (double)Call("bonus", "faction", faction, "name", name);
        public Args TreatyValues(Id from, Id to, string treaty) =>
            new Args(Call("treaty_values", "from", from, "to", to, "treaty", treaty));

        // Whether the act is legal now. If it is not, `why` names what blocks it.
        public bool MayEnter(Id mover, Id owner) => MayEnter(mover, owner, out EntenteException why);
        public bool MayEnter(Id mover, Id owner, out EntenteException why) =>
            May(out why, "may_enter", "mover", mover, "owner", owner);
        public bool MayAttack(Id attacker, Id target) => MayAttack(attacker, target, out EntenteException why);
        public bool MayAttack(Id attacker, Id target, out EntenteException why) =>
            May(out why, "may_attack", "attacker", attacker, "target", target);
        public bool MaySign(params Item[] deal) => MaySign(deal, out EntenteException why);
        public bool MaySign(Item[] deal, out EntenteException why) => May(out why, "may_sign", "deal", deal);

        /// <summary>The war that a declaration would start, with all who would join it automatically.</summary>
        public War PreviewWar(Id attacker, Id target) =>
            Record.Wrap<War>(Call("preview_war", "attacker", attacker, "target", target));
        public Appraisal WouldAccept(Id judge, Id proposer, params Item[] deal) =>
            Record.Wrap<Appraisal>(Call("would_accept", "judge", judge, "proposer", proposer, "deal", deal));
        /// <summary>The deal, changed so that the judge accepts it.</summary>
        public Item[] WhatWouldWork(Id judge, Id proposer, params Item[] deal) =>
            Record.ListOf<Item>(Call("what_would_work", "judge", judge, "proposer", proposer, "deal", deal));

        public IReadOnlyList<Prompt> Prompts(Id viewer = default(Id)) => Record.ListOf<Prompt>(Call("prompts", "viewer", viewer));
        public IReadOnlyList<Order> Orders(Id viewer = default(Id)) => Record.ListOf<Order>(Call("orders", "viewer", viewer));
        public IReadOnlyList<Treaty> Treaties(Id viewer = default(Id)) => Record.ListOf<Treaty>(Call("treaties", "viewer", viewer));
        public IReadOnlyList<War> Wars(Id viewer = default(Id)) => Record.ListOf<War>(Call("wars", "viewer", viewer));
        /// <summary>The event without what the viewer may not know, or null if it would not hear of it.</summary>
        public WorldEvent AsSeenBy(WorldEvent happening, Id viewer) =>
            Record.Wrap<WorldEvent>(Call("as_seen_by", "event", happening, "viewer", viewer));

        public string Describe(WorldEvent happening) => (string)Call("describe", "event", happening);
        public string Describe(Prompt prompt, Option option = null) => (string)Call("describe", "prompt", prompt, "option", option);
        public string Describe(Reason reason) => (string)Call("describe", "reason", reason);
        public string Describe(Value value) => (string)Call("describe", "value", value);

        /// <summary>Keeps every candidate that the faction weighs from now on; a null id stops.</summary>
        public void Watch(Id faction) => Call("watch", "faction", faction);
        /// <summary>Hands over what Watch has kept, and forgets it.</summary>
        public IReadOnlyList<Deliberation> Deliberations() => Record.ListOf<Deliberation>(Call("deliberations"));
        /// <summary>Counts how often each step of each rule takes effect, until the next load. Rules then run slower.</summary>
        public void CountSteps() => Call("count_steps");
        public IReadOnlyList<StepCount> StepCounts() => Record.ListOf<StepCount>(Call("step_counts"));
        /// <summary>Describes each of the engine's invariants that fails. Empty in a sound world.</summary>
        public IReadOnlyList<string> Audit() => Record.ArrayOf<string>(Call("audit"));
        /// <summary>Equal on every platform for the same ruleset, seed and commands.</summary>
        public ulong Hash() => Convert.ToUInt64((string)Call("hash"), 16);

        bool May(out EntenteException why, string query, params object[] arguments)
        {
            why = Alive(Native.Refusal(Native.Reply(Native.entente_json(handle, Native.Request(query, null, arguments)))));
            // A mistake in the call is no answer to it.
            return why?.Code == "bad_argument" ? throw why : why == null;
        }
    }
}
