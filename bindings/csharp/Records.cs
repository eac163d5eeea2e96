// Written by `./dev generate` from src/api/operations.txt. Do not edit.
using System;
using System.Collections.Generic;

namespace Entente
{
    using Internal;

    /// <summary>What sort of thing an id names. An <c>entity</c> is any of those that a ruleset declares.</summary>
    public enum Kind { Faction, Region, Holding, Unit, Knowledge, Entity }

    /// <summary>Who runs a faction: the ruleset, a human, or the host's own AI.</summary>
    public enum Controller { Engine, Human, Host }

    /// <summary>What a fact or a piece of state belongs to. <c>other</c> is an entity, an enum, or any other two keys.</summary>
    public enum Scope { World, Faction, Region, Holding, Unit, Knowledge, Pair, FactionInRegion, FactionWithKnowledge,
        Other }

    public abstract partial class Record
    {
        // These hold what a ruleset names.
        internal static readonly string[] ArgsMembers = { "args", "fields", "most", "needs" };
    }

    /// <summary>One thing that <c>from</c> gives to, or does for, <c>to</c>.</summary>
    public sealed partial class Item : Record
    {
        public string Kind => (string)Member("kind");
        public Id From => new Value(Member("from")).Thing;
        public Id To => new Value(Member("to")).Thing;
        public Args Args => new Args(Member("args"));
    }

    /// <summary>One step of a rule that took effect.</summary>
    public sealed partial class Reason : Record
    {
        public string Key => (string)Member("key");
        /// <summary>Its change to the score. A decision's reasons add up to the score.</summary>
        public double Value => (double)Member("value");
        /// <summary>It vetoed, or returned the result.</summary>
        public bool Decisive => (bool)Member("decisive");
        public Args Args => new Args(Member("args"));
        public string File => (string)Member("file");
        public int Line => (int)(double)Member("line");
        /// <summary>The reasons of the rules that the step called.</summary>
        public IReadOnlyList<Reason> Because => ListOf<Reason>(Member("because"));
        public string Text => (string)Member("text");
    }

    /// <summary>What a rule gave, and why.</summary>
    public sealed partial class Verdict : Record
    {
        /// <summary>None after a veto.</summary>
        public Value Value => new Value(Member("value"));
        public IReadOnlyList<Reason> Why => ListOf<Reason>(Member("why"));
    }

    /// <summary>Whether a faction would take a deal, and why.</summary>
    public sealed partial class Appraisal : Record
    {
        public bool Accepted => (bool)Member("accepted");
        public Verdict Verdict => Wrap<Verdict>(Member("verdict"));
    }

    /// <summary>Something that has happened.</summary>
    public sealed partial class WorldEvent : Record
    {
        public long Number => (long)(double)Member("number");
        public long Tick => (long)(double)Member("tick");
        public string Type => (string)Member("type");
        /// <summary>For speech, prompts, answers and orders: which line or order.</summary>
        public string Key => (string)Member("key");
        /// <summary>The prompt, order or war concerned.</summary>
        public long Id => (long)(double)Member("id");
        public Id From => new Value(Member("from")).Thing;
        public Id To => new Value(Member("to")).Thing;
        public Args Args => new Args(Member("args"));
        /// <summary>Why <c>from</c> did this, if the engine runs it.</summary>
        public IReadOnlyList<Reason> Why => ListOf<Reason>(Member("why"));
        /// <summary>Only <c>from</c>, <c>to</c> and the <c>audience</c> know of it.</summary>
        public bool Secret => (bool)Member("secret");
        public IReadOnlyList<Id> Audience => ArrayOf<Id>(Member("audience"));
        /// <summary>For an AI's answer: its reasons as far as <c>to</c> may know them.</summary>
        public IReadOnlyList<Reason> WhyTold => ListOf<Reason>(Member("why_told"));
        /// <summary>Empty if it is not worth telling.</summary>
        public string Text => (string)Member("text");
    }

    /// <summary>One answer to a prompt.</summary>
    public sealed partial class Option : Record
    {
        public string Key => (string)Member("key");
        /// <summary>What a computed option stands for; none for a fixed one.</summary>
        public Value Value => new Value(Member("value"));
        /// <summary>The key of the reason why it cannot be chosen; empty if it can.</summary>
        public string Dimmed => (string)Member("dimmed");
        /// <summary>What <c>answer</c> takes to pick it.</summary>
        public Value Choice => new Value(Member("choice"));
        public string Text => (string)Member("text");
    }

    /// <summary>A question that waits for a human or for the host's own AI. An offer is a prompt with a <c>deal</c> argument.</summary>
    public sealed partial class Prompt : Record
    {
        public long Id => (long)(double)Member("id");
        public string Key => (string)Member("key");
        public Id From => new Value(Member("from")).Thing;
        public Id To => new Value(Member("to")).Thing;
        public Args Args => new Args(Member("args"));
        public IReadOnlyList<Option> Options => ListOf<Option>(Member("options"));
        /// <summary>Which option the first step at or after the deadline takes.</summary>
        public int DefaultOption => (int)(double)Member("default_option");
        public long Deadline => (long)(double)Member("deadline");
        public string Text => (string)Member("text");
    }

    /// <summary>Something that a faction could do, with one choice of its arguments.</summary>
    public sealed partial class FactionAction : Record
    {
        public string Name => (string)Member("name");
        /// <summary>None if it is aimed at nobody.</summary>
        public Id Other => new Value(Member("other")).Thing;
        public Args Args => new Args(Member("args"));
        /// <summary>The arguments that are left to the player, each with the name of its type.</summary>
        public Args Needs => new Args(Member("needs"));
        /// <summary>Why it cannot be done now; none if it can.</summary>
        public Reason Dimmed => Wrap<Reason>(Member("dimmed"));
        public string Text => (string)Member("text");
    }

    /// <summary>Something that could go into a deal.</summary>
    public sealed partial class Ware : Record
    {
        public Item Item => Wrap<Item>(Member("item"));
        /// <summary>For each number that the player chooses, the most that it can be, if any.</summary>
        public Args Most => new Args(Member("most"));
        /// <summary>Why it cannot go in now; none if it can.</summary>
        public Reason Dimmed => Wrap<Reason>(Member("dimmed"));
        public string Text => (string)Member("text");
    }

    /// <summary>One of the things that a ruleset declares with <c>entity</c>.</summary>
    public sealed partial class WorldEntity : Record
    {
        public Id Id => new Value(Member("id")).Thing;
        public string Kind => (string)Member("kind");
        public Args Fields => new Args(Member("fields"));
        public string Text => (string)Member("text");
    }

    /// <summary>Something for the host to confirm and carry out, or reject.</summary>
    public sealed partial class Order : Record
    {
        public long Id => (long)(double)Member("id");
        public string Key => (string)Member("key");
        public Id From => new Value(Member("from")).Thing;
        public Id To => new Value(Member("to")).Thing;
        public Args Args => new Args(Member("args"));
    }

    /// <summary>A treaty in force.</summary>
    public sealed partial class Treaty : Record
    {
        public string Name => (string)Member("name");
        public Id From => new Value(Member("from")).Thing;
        public Id To => new Value(Member("to")).Thing;
        public long SignedAt => (long)(double)Member("signed_at");
        /// <summary>The first tick without it; -1 while it is open-ended.</summary>
        public long EndsAt => (long)(double)Member("ends_at");
        public Id NoticeBy => new Value(Member("notice_by")).Thing;
    }

    /// <summary>Two factions that fight each other in a war.</summary>
    public sealed partial class Front : Record
    {
        public Id Attacker => new Value(Member("attacker")).Thing;
        public Id Defender => new Value(Member("defender")).Thing;
    }

    /// <summary>A war, with all who take part.</summary>
    public sealed partial class War : Record
    {
        public long Id => (long)(double)Member("id");
        public long Began => (long)(double)Member("began");
        public IReadOnlyList<Id> Attackers => ArrayOf<Id>(Member("attackers"));
        public IReadOnlyList<Id> Defenders => ArrayOf<Id>(Member("defenders"));
        public IReadOnlyList<Front> Fronts => ListOf<Front>(Member("fronts"));
    }

    /// <summary>One candidate that a watched faction weighed, whether or not it acted.</summary>
    public sealed partial class Deliberation : Record
    {
        public long Tick => (long)(double)Member("tick");
        public Id Decider => new Value(Member("decider")).Thing;
        public string Scene => (string)Member("scene");
        public string Rule => (string)Member("rule");
        public Value Candidate => new Value(Member("candidate"));
        public IReadOnlyList<Value> Arguments => new Value(Member("arguments")).List;
        public Verdict Verdict => Wrap<Verdict>(Member("verdict"));
        /// <summary>The score that it had to exceed; none if any would do.</summary>
        public Value Threshold => new Value(Member("threshold"));
        public bool Chosen => (bool)Member("chosen");
    }

    /// <summary>How often one step of a rule took effect.</summary>
    public sealed partial class StepCount : Record
    {
        public string Rule => (string)Member("rule");
        public string Step => (string)Member("step");
        public string File => (string)Member("file");
        public int Line => (int)(double)Member("line");
        public long Times => (long)(double)Member("times");
    }

    /// <summary>A faction as it stands.</summary>
    public sealed partial class FactionInfo : Record
    {
        public string Name => (string)Member("name");
        public string Personality => (string)Member("personality");
        public Controller Controller => Json.EnumFrom<Controller>(Member("controller"));
        public bool Dormant => (bool)Member("dormant");
        public ulong Key => Convert.ToUInt64((string)Member("key"), 10);
    }

    /// <summary>A change that a replay has made.</summary>
    public sealed partial class Command : Record
    {
        public string Name => (string)Member("name");
        public Args Args => new Args(Member("args"));
    }

    /// <summary>A mistake in a file. Lines and columns count from 1; 0 means unknown.</summary>
    public sealed partial class Diagnostic : Record
    {
        public string Severity => (string)Member("severity");
        public string File => (string)Member("file");
        public int Line => (int)(double)Member("line");
        public int Column => (int)(double)Member("column");
        public string Message => (string)Member("message");
        public string SourceLine => (string)Member("source_line");
        /// <summary>All of that, laid out for a console.</summary>
        public string Text => (string)Member("text");
    }

    /// <summary>A parameter and the name of its type, or a member of an enum.</summary>
    public sealed partial class Parameter : Record
    {
        public string Name => (string)Member("name");
        public Value Value => new Value(Member("value"));
    }

    /// <summary>Something that a ruleset names: a fact, a rule, a scene, a report and so on.</summary>
    public sealed partial class Declaration : Record
    {
        public string Kind => (string)Member("kind");
        public string Name => (string)Member("name");
        /// <summary>The name of the layer that declared it last.</summary>
        public string Source => (string)Member("source");
        public string File => (string)Member("file");
        public int Line => (int)(double)Member("line");
        public Scope Scope => Json.EnumFrom<Scope>(Member("scope"));
        public string Type => (string)Member("type");
        /// <summary>Nothing declares it: a treaty reads it, so the host should supply it.</summary>
        public bool Implied => (bool)Member("implied");
        /// <summary>The feature that it belongs to, if any.</summary>
        public string Feature => (string)Member("feature");
        public IReadOnlyList<Parameter> Parameters => ListOf<Parameter>(Member("parameters"));
    }

    /// <summary>A treaty that can be signed.</summary>
    public sealed partial class TreatyType : Record
    {
        public string Name => (string)Member("name");
        public string Type => (string)Member("type");
        public string DisplayName => (string)Member("display_name");
        public string Description => (string)Member("description");
        /// <summary>What the other side holds.</summary>
        public string Matching => (string)Member("matching");
        /// <summary>-1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice.</summary>
        public long Duration => (long)(double)Member("duration");
        public IReadOnlyList<string> Prerequisites => ArrayOf<string>(Member("prerequisites"));
        public IReadOnlyList<string> Bonuses => ArrayOf<string>(Member("bonuses"));
        public IReadOnlyList<string> Grants => ArrayOf<string>(Member("grants"));
        /// <summary>Only its two sides know of it, until a scene reveals it.</summary>
        public bool Secret => (bool)Member("secret");
    }
}
