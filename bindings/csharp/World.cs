using System;
using System.Collections.Generic;
using System.Linq;

namespace Entente
{
    using Internal;

    /// <summary>
    /// One game's diplomacy. Say what is true, step it, and read its events. Use it from one thread at a time.
    /// A refused call throws <see cref="EntenteException"/>, and changes nothing.
    /// </summary>
    public partial class World : IDisposable
    {
        readonly uint handle;

        /// <param name="ruleset">It may be disposed of afterwards.</param>
        /// <param name="seed">The same ruleset, seed and commands give the same game.</param>
        /// <param name="autoConfirm">Orders count as confirmed as soon as they are given.</param>
        public World(Ruleset ruleset, ulong seed = 0, bool autoConfirm = false)
            : this(Native.entente_new_world(ruleset.Handle, seed, (byte)(autoConfirm ? 1 : 0)))
        {
            GC.KeepAlive(ruleset);
        }

        internal World(uint handle)
        {
            Native.Check(handle != 0);
            this.handle = handle;
        }

        ~World()
        {
            if (handle != 0) // Otherwise it was never made, perhaps because the library is missing.
            {
                Native.entente_free_world(handle);
            }
        }

        /// <summary>That of Describe, and of each Text in events, prompts and reasons. With null, Text is null.</summary>
        public string Language { get; set; } = "en";

        public void Dispose()
        {
            Native.entente_free_world(handle);
            GC.SuppressFinalize(this);
        }

        /// <summary>Gives any command by name.</summary>
        public Value Apply(string command, Args args) =>
            new Value(Call(command, args.SelectMany(arg => new object[] { arg.Key, arg.Value }).ToArray()));

        // Things. Each key is the host's own number for the thing: unique within its kind, or 0.

        public Id AddFaction(string name, string personality = null, Controller controller = Controller.Engine,
                             bool dormant = false, ulong key = 0) =>
            (Id)Call("add_faction", "name", name, "personality", personality, "controller", controller,
                     "dormant", dormant, "key", key);
        public Id AddRegion(string name = null, ulong key = 0) => (Id)Call("add_region", "name", name, "key", key);
        public Id AddHolding(string name = null, Id owner = default(Id), Id region = default(Id), double x = 0,
                             double y = 0, ulong key = 0) =>
            (Id)Call("add_holding", "name", name, "owner", owner, "region", region, "x", x, "y", y, "key", key);
        public Id AddUnit(string name = null, Id owner = default(Id), Id region = default(Id), double x = 0,
                          double y = 0, ulong key = 0) =>
            (Id)Call("add_unit", "name", name, "owner", owner, "region", region, "x", x, "y", y, "key", key);
        public Id AddKnowledge(string name, ulong key = 0) => (Id)Call("add_knowledge", "name", name, "key", key);
        public void Link(Id one, Id other) => Call("link", "one", one, "other", other);
        /// <summary>Also removes all that refers to the thing.</summary>
        public void Remove(Id thing) => Call("remove", "thing", thing);
        public void SetController(Id faction, Controller controller) =>
            Call("set_controller", "faction", faction, "controller", controller);
        public void Wake(Id faction) => Call("wake", "faction", faction);

        // Facts, state and settings

        public void Set(Subject subject, string field, Value value) =>
            Call("set", "subject", subject, "field", field, "value", value);

        /// <summary>The quick way to set many numbers, or booleans as 0 and 1: all of them or none.</summary>
        public void SetColumn(string field, Subject[] subjects, double[] values)
        {
            if (subjects.Length != values.Length)
            {
                throw new EntenteException("bad_argument", $"there are {subjects.Length} subjects but {values.Length} values");
            }
            Native.Check(Native.entente_set_column(handle, Native.Utf8(field), subjects, values, (UIntPtr)values.Length) != 0);
            GC.KeepAlive(this);
        }

        /// <summary>Sets an uncertain fact as the observer believes it. None goes back to the truth.</summary>
        public void Believe(Id observer, Subject subject, string field, Value value) =>
            Call("believe", "observer", observer, "subject", subject, "field", field, "value", value);

        // What the host tells the ruleset

        public void Report(string name, params Value[] arguments) => Call("report", "name", name, "arguments", arguments);
        public void Start(string scene, params Value[] arguments) => Call("start", "scene", scene, "arguments", arguments);
        public void Remember(Id holder, Id other, string modifier, double times = 1) =>
            Call("remember", "holder", holder, "other", other, "modifier", modifier, "times", times);
        /// <summary>Makes a die show this face from now on. None frees it.</summary>
        public void Pin(string die, Value face) => Call("pin", "die", die, "face", face);
        /// <summary>A unit of the mover is about to enter the owner's territory. This may declare war.</summary>
        public void Enter(Id mover, Id owner) => Call("enter", "mover", mover, "owner", owner);

        // Time and orders

        /// <summary>Runs all that is due, or one faction's turn. False if the budget ran out: call it again.</summary>
        public bool Step(long now, Id faction = default(Id), ulong budget = 0)
        {
            Native.Check(Native.entente_step_part(handle, now, faction, budget, out byte finished) != 0);
            return Alive(finished != 0);
        }

        /// <summary>Hands over the events so far, and forgets them.</summary>
        public IReadOnlyList<WorldEvent> Events() => Record.ListOf<WorldEvent>(Call("events"));
        public void Confirm(long order) => Call("confirm", "order", order);
        public void Reject(long order) => Call("reject", "order", order);

        // A faction's commands, for one that a human or the host runs

        public void Answer(Id issuer, long prompt, Value choice) =>
            Call("answer", "issuer", issuer, "prompt", prompt, "choice", choice);
        public void Propose(Id issuer, Id other, params Item[] deal) =>
            Call("propose", "issuer", issuer, "other", other, "deal", deal);
        public void DeclareWar(Id issuer, Id target) => Call("declare_war", "issuer", issuer, "target", target);
        public void CancelTreaty(Id issuer, Id other, string treaty) =>
            Call("cancel_treaty", "issuer", issuer, "other", other, "treaty", treaty);

        // The host's will, which is never refused for a reason of diplomacy

        public void ImposeWar(Id attacker, Id target) => Call("impose_war", "from", attacker, "to", target);
        public void ImposePeace(Id one, Id other) => Call("impose_peace", "from", one, "to", other);
        public void ImposeTreaty(Id from, Id to, string treaty) =>
            Call("impose_treaty", "from", from, "to", to, "treaty", treaty);
        public void ImposeTeam(Id one, Id other, bool together = true) =>
            Call("impose_team", "from", one, "to", other, "together", together);
        /// <summary>Holds the pair on one step of the ladder, until it is set to null.</summary>
        public void LockRelation(Id one, Id other, string relation) =>
            Call("lock_relation", "from", one, "to", other, "relation", relation);

        // Saves and recordings

        public string Save() => (string)Call("save");
        /// <summary>Replaces this world. Gives a warning for each thing that no longer fits the ruleset.</summary>
        public IReadOnlyList<Diagnostic> Load(string save) => Record.ListOf<Diagnostic>(Call("load", "save", save));

        /// <summary>Goes on under other rules, as loading a save under them would.</summary>
        public IReadOnlyList<Diagnostic> Reload(Ruleset ruleset)
        {
            object warnings = Native.Value(Native.entente_reload(handle, ruleset.Handle));
            GC.KeepAlive(ruleset);
            return Alive(Record.ListOf<Diagnostic>(warnings));
        }

        public void StartRecording(long hashEvery = 1) => Call("start_recording", "hash_every", hashEvery);
        public void StopRecording() => Call("stop_recording");
        /// <summary>Hands over the lines recorded so far, and forgets them.</summary>
        public string Recording() => (string)Call("recording");

        internal object Call(string command, params object[] arguments) =>
            Alive(Native.Result(Native.entente_json(handle, Native.Request(command, Language, arguments))));

        // The finaliser must not run while the result is being worked out or read.
        T Alive<T>(T result)
        {
            GC.KeepAlive(this);
            return result;
        }
    }

    /// <summary>A recorded game, rebuilt one change at a time. Ask it anything; changing it makes it drift.</summary>
    public sealed class Replay : World
    {
        public Replay(string recording) : base(Native.entente_open_replay(Native.Utf8(recording))) { }

        /// <summary>Makes the next change and gives it, or null when none is left.</summary>
        public Command Next() => Record.Wrap<Command>(Call("replay_next"));
        public IReadOnlyList<Diagnostic> Warnings() => Record.ListOf<Diagnostic>(Call("replay_warnings"));
    }
}
