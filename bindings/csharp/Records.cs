using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Entente
{
    using Internal;

    /// <summary>A copy of something that a world has told. It stays as it is when the world changes.</summary>
    public abstract class Record : IWritable
    {
        internal Record() { }

        internal Dictionary<string, object> Members { get; private set; }

        internal static T Wrap<T>(object members) where T : Record, new()
        {
            if (members == null)
            {
                return null;
            }
            var result = new T();
            ((Record)result).Members = (Dictionary<string, object>)members;
            return result;
        }

        internal static T[] ListOf<T>(object list) where T : Record, new() => ((List<object>)list).Select(Wrap<T>).ToArray();
        internal static T[] ArrayOf<T>(object list) => ((List<object>)list).Cast<T>().ToArray();

        internal string GetString(string name) => Members.TryGetValue(name, out object text) ? (string)text : null;
        internal long GetWhole(string name) => (long)(double)Members[name];
        internal bool GetBool(string name) => (bool)Members[name];
        internal Value GetValue(string name) => new Value(Members[name]);
        internal Id GetId(string name) => GetValue(name).Thing;
        internal Args GetArgs() => new Args(Members["args"]);

        object IWritable.ToJson() => Members;
        public override string ToString() => GetString("text") ?? Json.Write(Members);
    }

    /// <summary>One step of a rule that took effect.</summary>
    public sealed class Reason : Record
    {
        public string Key => GetString("key");
        /// <summary>Its change to the score. The values of a decision's reasons add up to the score.</summary>
        public double Value => GetValue("value").Number;
        /// <summary>It vetoed, or returned the result.</summary>
        public bool Decisive => GetBool("decisive");
        public Args Args => GetArgs();
        public string File => GetString("file");
        public int Line => (int)GetWhole("line");
        public IReadOnlyList<Reason> Because => ListOf<Reason>(Members["because"]);
        public string Text => GetString("text");
    }

    /// <summary>What a rule gave, and why. The value is none after a veto.</summary>
    public sealed class Verdict : Record
    {
        public Value Value => GetValue("value");
        public IReadOnlyList<Reason> Why => ListOf<Reason>(Members["why"]);
    }

    public sealed class Appraisal : Record
    {
        public bool Accepted => GetBool("accepted");
        public Verdict Verdict => Wrap<Verdict>(Members["verdict"]);
    }

    /// <summary>An event. Unity has the shorter name.</summary>
    public sealed class WorldEvent : Record
    {
        public long Number => GetWhole("number");
        public long Tick => GetWhole("tick");
        public string Type => GetString("type");
        /// <summary>For speech, prompts, answers and orders: which line or order.</summary>
        public string Key => GetString("key");
        /// <summary>The prompt, order or war concerned.</summary>
        public long Id => GetWhole("id");
        public Id From => GetId("from");
        public Id To => GetId("to");
        public Args Args => GetArgs();
        public IReadOnlyList<Reason> Why => ListOf<Reason>(Members["why"]);
        public bool Secret => GetBool("secret");
        /// <summary>Empty if it is not worth telling.</summary>
        public string Text => GetString("text");
    }

    public sealed class Option : Record
    {
        public string Key => GetString("key");
        /// <summary>What a computed option stands for; none for a fixed one.</summary>
        public Value Value => GetValue("value");
        /// <summary>What <c>World.Answer</c> takes to pick it.</summary>
        public Value Choice => GetValue("choice");
        /// <summary>The key of the reason why it cannot be chosen; empty if it can.</summary>
        public string Dimmed => GetString("dimmed");
        public string Text => GetString("text");
    }

    /// <summary>A question that waits for a human or for the host's own AI.</summary>
    public sealed class Prompt : Record
    {
        public long Id => GetWhole("id");
        public string Key => GetString("key");
        public Id From => GetId("from");
        public Id To => GetId("to");
        public Args Args => GetArgs();
        public IReadOnlyList<Option> Options => ListOf<Option>(Members["options"]);
        public int DefaultOption => (int)GetWhole("default_option");
        public long Deadline => GetWhole("deadline");
        public string Text => GetString("text");
    }

    /// <summary>Something for the host to confirm and carry out, or reject.</summary>
    public sealed class Order : Record
    {
        public long Id => GetWhole("id");
        public string Key => GetString("key");
        public Id From => GetId("from");
        public Id To => GetId("to");
        public Args Args => GetArgs();
    }

    public sealed class Treaty : Record
    {
        public string Name => GetString("name");
        public Id From => GetId("from");
        public Id To => GetId("to");
        public long SignedAt => GetWhole("signed_at");
        /// <summary>The first tick without it; -1 while it is open-ended.</summary>
        public long EndsAt => GetWhole("ends_at");
        public Id NoticeBy => GetId("notice_by");
    }

    public sealed class Front : Record
    {
        public Id Attacker => GetId("attacker");
        public Id Defender => GetId("defender");
    }

    public sealed class War : Record
    {
        public long Id => GetWhole("id");
        public long Began => GetWhole("began");
        public IReadOnlyList<Id> Attackers => ArrayOf<Id>(Members["attackers"]);
        public IReadOnlyList<Id> Defenders => ArrayOf<Id>(Members["defenders"]);
        public IReadOnlyList<Front> Fronts => ListOf<Front>(Members["fronts"]);
    }

    /// <summary>One candidate that a watched faction weighed, whether or not it acted.</summary>
    public sealed class Deliberation : Record
    {
        public long Tick => GetWhole("tick");
        public Id Decider => GetId("decider");
        public string Scene => GetString("scene");
        public string Rule => GetString("rule");
        public Value Candidate => GetValue("candidate");
        public IReadOnlyList<Value> Arguments => GetValue("arguments").List;
        public Verdict Verdict => Wrap<Verdict>(Members["verdict"]);
        public Value Threshold => GetValue("threshold");
        public bool Chosen => GetBool("chosen");
    }

    /// <summary>How often one step of a rule took effect.</summary>
    public sealed class StepCount : Record
    {
        public string Rule => GetString("rule");
        public string Step => GetString("step");
        public string File => GetString("file");
        public int Line => (int)GetWhole("line");
        public long Times => GetWhole("times");
    }

    public sealed class FactionInfo : Record
    {
        public string Name => GetString("name");
        public string Personality => GetString("personality");
        public Controller Controller => Json.EnumFrom<Controller>(Members["controller"]);
        public bool Dormant => GetBool("dormant");
        public ulong Key => ulong.Parse(GetString("key"), CultureInfo.InvariantCulture);
    }

    /// <summary>A change that a replay has made.</summary>
    public sealed class Command : Record
    {
        public string Name => GetString("name");
        public Args Args => GetArgs();
    }

    /// <summary>A mistake in a file. Lines and columns count from 1; 0 means unknown.</summary>
    public sealed class Diagnostic : Record
    {
        public bool IsError => GetString("severity") == "error";
        public string File => GetString("file");
        public int Line => (int)GetWhole("line");
        public int Column => (int)GetWhole("column");
        public string Message => GetString("message");
        public string SourceLine => GetString("source_line");
        public string Text => GetString("text");
    }

    public sealed class Parameter : Record
    {
        public string Name => GetString("name");
        /// <summary>The name of its type.</summary>
        public Value Value => GetValue("value");
    }

    /// <summary>Something that a ruleset names.</summary>
    public sealed class Declaration : Record
    {
        public string Kind => GetString("kind");
        public string Name => GetString("name");
        public string Source => GetString("source");
        public string File => GetString("file");
        public int Line => (int)GetWhole("line");
        public Scope Scope => Json.EnumFrom<Scope>(Members["scope"]);
        public string Type => GetString("type");
        public bool Implied => GetBool("implied");
        /// <summary>Or an enum's members.</summary>
        public IReadOnlyList<Parameter> Parameters => ListOf<Parameter>(Members["parameters"]);
    }

    public sealed class TreatyType : Record
    {
        public string Name => GetString("name");
        public string Type => GetString("type");
        public string DisplayName => GetString("display_name");
        public string Description => GetString("description");
        public string Matching => GetString("matching");
        /// <summary>-1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice.</summary>
        public long Duration => GetWhole("duration");
        public IReadOnlyList<string> Prerequisites => ArrayOf<string>(Members["prerequisites"]);
        public IReadOnlyList<string> Bonuses => ArrayOf<string>(Members["bonuses"]);
        public IReadOnlyList<string> Grants => ArrayOf<string>(Members["grants"]);
    }
}
