using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;

namespace Entente
{
    using Internal;

    /// <summary>Names one thing. Null by default, stale once the thing is removed, and valid across a save.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Id : IEquatable<Id>, IWritable
    {
        public Id(Kind kind, uint index, uint generation)
        {
            Kind = kind;
            Index = index;
            Generation = generation;
        }

        public Kind Kind { get; }
        public uint Index { get; }
        public uint Generation { get; }
        public bool IsNull => Generation == 0;

        public static bool operator ==(Id one, Id other) => one.Equals(other);
        public static bool operator !=(Id one, Id other) => !one.Equals(other);
        public bool Equals(Id other) => Kind == other.Kind && Index == other.Index && Generation == other.Generation;
        public override bool Equals(object obj) => obj is Id && Equals((Id)obj);
        public override int GetHashCode() => unchecked((int)((Index * 31 + Generation) * 8) + (int)Kind);
        public override string ToString() => IsNull ? "nobody" : $"{Kind} {Index}.{Generation}";

        object IWritable.ToJson() =>
            IsNull ? null : Json.Object(Kind.ToString().ToLowerInvariant(), new[] { Index, Generation });
    }

    /// <summary>What a field is read from or written to: the world, one thing, or two.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Subject : IWritable
    {
        readonly int count;
        readonly Id first;
        readonly Id second;

        Subject(int count, Id first, Id second)
        {
            this.count = count;
            this.first = first;
            this.second = second;
        }

        public Subject(Id one, Id other) : this(2, one, other) { }

        public static Subject World => default(Subject);
        public static implicit operator Subject(Id thing) => new Subject(1, thing, default(Id));

        object IWritable.ToJson() => new[] { first, second }.Take(count);
    }

    /// <summary>
    /// None, a boolean, a number, a name, a thing, a list or a deal. Each accessor gives an empty value if another type
    /// is held.
    /// </summary>
    public struct Value : IEquatable<Value>
    {
        internal Value(object held)
        {
            Held = held is Id && ((Id)held).IsNull ? null : held;
        }

        internal object Held { get; }
        IEnumerable<object> Elements => Held as List<object> ?? Enumerable.Empty<object>();

        public static Value None => default(Value);
        public static Value ListOf(params Value[] elements) => new Value(elements.Select(each => each.Held).ToList());
        public static implicit operator Value(bool flag) => new Value(flag);
        public static implicit operator Value(double number) => new Value(number);
        public static implicit operator Value(string name) => new Value(name);
        public static implicit operator Value(Id thing) => new Value(thing);
        public static implicit operator Value(Item[] deal) => new Value(deal.Select(item => (object)item.Members).ToList());

        public bool IsNone => Held == null;
        public bool Boolean => Held as bool? ?? false;
        public double Number => Held as double? ?? 0;
        public string Name => Held as string ?? "";
        public Id Thing => Held as Id? ?? default(Id);
        public IReadOnlyList<Value> List => Elements.Where(each => !(each is IDictionary)).Select(each => new Value(each)).ToList();
        public Item[] Deal => Record.ListOf<Item>(Elements.Where(each => each is IDictionary).ToList());

        public static bool operator ==(Value one, Value other) => one.Equals(other);
        public static bool operator !=(Value one, Value other) => !one.Equals(other);
        public bool Equals(Value other) => Same(Held, other.Held);
        public override bool Equals(object obj) => obj is Value && Equals((Value)obj);
        public override int GetHashCode() => Held == null || Held is ICollection ? 0 : Held.GetHashCode();

        /// <summary>For debugging. <c>World.Describe</c> words a value for a player.</summary>
        public override string ToString() =>
            Held == null ? "none" : Held is ICollection ? Json.Write(Held) : Convert.ToString(Held, CultureInfo.InvariantCulture);

        static bool Same(object one, object other)
        {
            if (one is List<object> these && other is List<object> those)
            {
                return these.Count == those.Count && these.Zip(those, Same).All(same => same);
            }
            if (one is IDictionary first && other is IDictionary second)
            {
                return first.Count == second.Count && first.Keys.Cast<object>().All(key => Same(first[key], second[key]));
            }
            return Equals(one, other);
        }
    }

    /// <summary>Named values. A name that is not there gives none.</summary>
    public sealed class Args : IEnumerable<KeyValuePair<string, Value>>
    {
        public Args() : this(Json.Object()) { }

        internal Args(object members)
        {
            Members = (Dictionary<string, object>)members;
        }

        internal Dictionary<string, object> Members { get; }

        public Value this[string name]
        {
            get { return new Value(Members.TryGetValue(name, out object held) ? held : null); }
            set { Members[name] = value.Held; }
        }

        public IEnumerator<KeyValuePair<string, Value>> GetEnumerator() =>
            Members.Select(each => new KeyValuePair<string, Value>(each.Key, new Value(each.Value))).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    // A deal is an array of them.
    public sealed partial class Item
    {
        /// <summary>An item of any kind that the ruleset declares.</summary>
        public static Item Of(string kind, Id from, Id to, Args args = null) =>
            Wrap<Item>(Json.Object("kind", kind, "from", from, "to", to, "args", (args ?? new Args()).Members));

        public static Item Payment(Id from, Id to, string good, double amount) =>
            Of("payment", from, to, new Args { ["good"] = good, ["amount"] = amount });
        public static Item Instalments(Id from, Id to, string good, double amount, int times) =>
            Of("instalments", from, to, new Args { ["good"] = good, ["amount"] = amount, ["times"] = times });
        public static Item Teaching(Id from, Id to, Id knowledge) =>
            Of("teaching", from, to, new Args { ["knowledge"] = knowledge });
        public static Item Cession(Id from, Id to, Id holding) => Of("cession", from, to, new Args { ["holding"] = holding });
        public static Item Handover(Id from, Id to, Id unit) => Of("handover", from, to, new Args { ["unit"] = unit });
        public static Item Pact(Id from, Id to, string treaty) => Of("pact", from, to, new Args { ["treaty"] = treaty });
        public static Item Armistice(Id from, Id to) => Of("armistice", from, to);
        public static Item WarOn(Id from, Id to, Id third) => Of("war_on", from, to, new Args { ["third"] = third });
        public static Item BreakWith(Id from, Id to, Id third, string treaty) =>
            Of("break_with", from, to, new Args { ["third"] = third, ["treaty"] = treaty });
        public static Item JointAttack(Id from, Id to, Id holding) =>
            Of("joint_attack", from, to, new Args { ["holding"] = holding });
    }

    /// <summary>Changes that a query sees as if they had happened.</summary>
    public sealed class Overlay : IWritable
    {
        readonly List<object> changes = new List<object>();

        public List<Item> Deal { get; } = new List<Item>();

        public Overlay Set(Subject subject, string field, Value value)
        {
            changes.Add(Json.Object("subject", subject, "field", field, "value", value));
            return this;
        }

        object IWritable.ToJson() => Json.Object("deal", Deal, "changes", changes);
    }
}
