using System;
using System.Collections.Generic;
using System.Linq;

namespace Entente
{
    using Internal;

    /// <summary>
    /// One game's diplomacy. Say what is true, step it, and read its events. Use it from one thread at a time.
    /// A refused call throws <see cref="EntenteException"/>, and changes nothing.
    /// Where a query takes a viewer, a null one is the host, who sees everything.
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

        /// <summary>That of Describe, and of each Text in a result. With null, Text is null.</summary>
        public string Language { get; set; } = "en";

        public void Dispose()
        {
            Native.entente_free_world(handle);
            GC.SuppressFinalize(this);
        }

        /// <summary>Gives any command by name.</summary>
        public Value Apply(string command, Args args) =>
            new Value(Call(command, args.SelectMany(arg => new object[] { arg.Key, arg.Value }).ToArray()));

        public Ruleset GetRuleset() => Alive(new Ruleset(Native.entente_world_ruleset(handle)));

        /// <summary>A null id if there is none.</summary>
        public Id Find(Kind kind, string name) => new Value(Call("find", "kind", kind, "name", name)).Thing;
        public Id Find(Kind kind, ulong key) => new Value(Call("find", "kind", kind, "key", key)).Thing;

        public string Describe(WorldEvent happening) => (string)Call("describe", "event", happening);
        public string Describe(Prompt prompt, Option option = null) => (string)Call("describe", "prompt", prompt, "option", option);
        public string Describe(Reason reason) => (string)Call("describe", "reason", reason);
        public string Describe(Value value) => (string)Call("describe", "value", value);

        // A game makes the next four calls so often that they do not pass through JSON.

        public bool HasMet(Id one, Id other) => Alive(Native.Answer(Native.entente_has_met(handle, one, other)));
        public bool AtWar(Id one, Id other) => Alive(Native.Answer(Native.entente_at_war(handle, one, other)));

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

        /// <summary>Runs all that is due, or one faction's turn. False if the budget ran out: call it again.</summary>
        public bool Step(long now, Id faction = default(Id), ulong budget = 0)
        {
            Native.Check(Native.entente_step_part(handle, now, faction, budget, out byte finished) != 0);
            return Alive(finished != 0);
        }

        /// <summary>Goes on under other rules, as loading a save under them would.</summary>
        public IReadOnlyList<Diagnostic> Reload(Ruleset ruleset)
        {
            object warnings = Native.Value(Native.entente_reload(handle, ruleset.Handle));
            GC.KeepAlive(ruleset);
            return Alive(Record.ListOf<Diagnostic>(warnings));
        }

        internal object Call(string command, params object[] arguments) =>
            Alive(Native.Result(Native.entente_json(handle, Native.Request(command, Language, arguments))));

        bool May(out EntenteException why, string query, params object[] arguments)
        {
            why = Alive(Native.Refusal(Native.Reply(Native.entente_json(handle, Native.Request(query, Language, arguments)))));
            // A mistake in the call is no answer to it.
            return why?.Code == "bad_argument" || why?.Code == "unknown_language" ? throw why : why == null;
        }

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
