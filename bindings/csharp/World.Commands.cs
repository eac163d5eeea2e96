// Written by `./dev generate` from src/api/operations.txt. Do not edit.
using System;
using System.Collections.Generic;

namespace Entente
{
    using Internal;

    public partial class World
    {
        /// <summary>Adds a faction, which the engine runs unless <c>controller</c> says otherwise.</summary>
        public Id AddFaction(string name = null, string personality = null, Controller controller = Controller.Engine,
                bool dormant = false, ulong key = 0) =>
            new Value(Call("add_faction", "name", name, "personality", personality, "controller", controller, "dormant", dormant, "key", key)).Thing;

        /// <summary>Adds a part of the map.</summary>
        public Id AddRegion(string name = null, ulong key = 0) =>
            new Value(Call("add_region", "name", name, "key", key)).Thing;

        /// <summary>Adds a town, a planet or the like.</summary>
        public Id AddHolding(string name = null, Id owner = default(Id), Id region = default(Id), double x = 0,
                double y = 0, ulong key = 0) =>
            new Value(Call("add_holding", "name", name, "owner", owner, "region", region, "x", x, "y", y, "key", key)).Thing;

        /// <summary>Adds an army, a ship or the like.</summary>
        public Id AddUnit(string name = null, Id owner = default(Id), Id region = default(Id), double x = 0,
                double y = 0, ulong key = 0) =>
            new Value(Call("add_unit", "name", name, "owner", owner, "region", region, "x", x, "y", y, "key", key)).Thing;

        /// <summary>Gives the existing id if the name is taken.</summary>
        public Id AddKnowledge(string name, ulong key = 0) =>
            new Value(Call("add_knowledge", "name", name, "key", key)).Thing;

        /// <summary>Makes two regions neighbours.</summary>
        public void Link(Id one, Id other) =>
            Call("link", "one", one, "other", other);

        /// <summary>Also removes all that refers to the thing.</summary>
        public void Remove(Id thing) =>
            Call("remove", "thing", thing);

        /// <summary>Hands a faction to the engine, a human or the host's own AI.</summary>
        public void SetController(Id faction, Controller controller) =>
            Call("set_controller", "faction", faction, "controller", controller);

        /// <summary>Has a dormant faction take part.</summary>
        public void Wake(Id faction) =>
            Call("wake", "faction", faction);

        /// <summary>Every trait follows it, also one that the host had set. An empty name gives the default traits.</summary>
        public void SetPersonality(Id faction, string personality) =>
            Call("set_personality", "faction", faction, "personality", personality);

        /// <summary>Its id and its key stay.</summary>
        public void Rename(Id thing, string name) =>
            Call("rename", "thing", thing, "name", name);

        /// <summary>Sets a fact, a setting or a piece of state. The <c>value</c> must be given, even if it is none.</summary>
        public void Set(Subject subject, string field, Value value) =>
            Call("set", "subject", subject, "field", field, "value", value);

        /// <summary>Sets an <c>uncertain</c> fact as <c>observer</c> believes it. With no <c>value</c>, goes back to the truth.</summary>
        public void Believe(Id observer, Subject subject, string field, Value value) =>
            Call("believe", "observer", observer, "subject", subject, "field", field, "value", value);

        /// <summary>Tells of a deed. <c>contact</c>, with two factions, is built in; the ruleset declares the others.</summary>
        public void Report(string name, params Value[] arguments) =>
            Call("report", "name", name, "arguments", arguments);

        /// <summary>Starts one of the ruleset's scenes.</summary>
        public void Start(string scene, params Value[] arguments) =>
            Call("start", "scene", scene, "arguments", arguments);

        /// <summary>Gives <c>holder</c> an opinion modifier about <c>other</c>, <c>times</c> as strong as declared.</summary>
        public void Remember(Id holder, Id other, string modifier, double times = 1) =>
            Call("remember", "holder", holder, "other", other, "modifier", modifier, "times", times);

        /// <summary>Takes that modifier out of the opinion that <c>holder</c> has of <c>other</c>.</summary>
        public void Forget(Id holder, Id other, string modifier) =>
            Call("forget", "holder", holder, "other", other, "modifier", modifier);

        /// <summary>Makes a die show <c>face</c> from now on. With no <c>face</c>, frees it.</summary>
        public void Pin(string die, Value face) =>
            Call("pin", "die", die, "face", face);

        /// <summary>Picks the option that has this <c>choice</c>.</summary>
        public void Answer(Id issuer, long prompt, Value choice) =>
            Call("answer", "issuer", issuer, "prompt", prompt, "choice", choice);

        /// <summary>Moves the world's own copy. Carry the order out if this succeeds.</summary>
        public void Confirm(long order) =>
            Call("confirm", "order", order);

        /// <summary>Drops the order, and frees what it had reserved.</summary>
        public void Reject(long order) =>
            Call("reject", "order", order);

        /// <summary>Does one of <c>actions</c>: give its name, its <c>other</c>, and its <c>args</c> with what it <c>needs</c> added.</summary>
        public void Act(Id issuer, string name, Id other = default(Id), Args args = null) =>
            Call("act", "issuer", issuer, "name", name, "other", other, "args", args);

        /// <summary>Puts a deal to <c>other</c>.</summary>
        public void Propose(Id issuer, Id other, params Item[] deal) =>
            Call("propose", "issuer", issuer, "other", other, "deal", deal);

        /// <summary>Refused where a truce or a treaty's notice binds <c>issuer</c>.</summary>
        public void DeclareWar(Id issuer, Id target) =>
            Call("declare_war", "issuer", issuer, "target", target);

        /// <summary>Ends a treaty, or gives notice if it needs that.</summary>
        public void CancelTreaty(Id issuer, Id other, string treaty) =>
            Call("cancel_treaty", "issuer", issuer, "other", other, "treaty", treaty);

        /// <summary>A unit of <c>mover</c> is about to enter the territory of <c>owner</c>. This may declare war.</summary>
        public void Enter(Id mover, Id owner) =>
            Call("enter", "mover", mover, "owner", owner);

        /// <summary>Starts a war by the host's will, which is never refused for a reason of diplomacy.</summary>
        public void ImposeWar(Id attacker, Id target) =>
            Call("impose_war", "from", attacker, "to", target);

        /// <summary>Makes peace by the host's will.</summary>
        public void ImposePeace(Id one, Id other) =>
            Call("impose_peace", "from", one, "to", other);

        /// <summary>Signs a treaty by the host's will.</summary>
        public void ImposeTreaty(Id from, Id to, string treaty) =>
            Call("impose_treaty", "from", from, "to", to, "treaty", treaty);

        /// <summary>Ends a treaty at once, and it is nobody's doing.</summary>
        public void DissolveTreaty(Id from, Id to, string treaty) =>
            Call("dissolve_treaty", "from", from, "to", to, "treaty", treaty);

        /// <summary>Makes a team by the host's will, or parts one if <c>together</c> is false.</summary>
        public void ImposeTeam(Id one, Id other, bool together = true) =>
            Call("impose_team", "from", one, "to", other, "together", together);

        /// <summary>Holds the pair on one step of the ladder. With no <c>relation</c>, unlocks it.</summary>
        public void LockRelation(Id one, Id other, string relation) =>
            Call("lock_relation", "from", one, "to", other, "relation", relation);

        /// <summary>Replaces the world. Gives a warning for each thing that no longer fits the ruleset.</summary>
        public IReadOnlyList<Diagnostic> Load(string save) =>
            Record.ListOf<Diagnostic>(Call("load", "save", save));

        /// <summary>Records every change from now on, with a hash to check against every so many ticks.</summary>
        public void StartRecording(long hashEvery = 1) =>
            Call("start_recording", "hash_every", hashEvery);

        /// <summary>Ends the recording with a last hash. Ask for <c>recording</c> once more afterwards.</summary>
        public void StopRecording() =>
            Call("stop_recording");

        /// <summary>Hands over the lines recorded so far, and forgets them.</summary>
        public string Recording() =>
            (string)Call("recording");
    }
}
