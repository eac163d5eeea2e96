// What a C# host can get wrong, and what only C# has.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Entente;

static class Mistakes
{
    static void Expect(bool holds, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
    {
        if (!holds)
        {
            Console.WriteLine($"line {line} fails");
        }
    }

    static bool Refused(string code, Action act)
    {
        try
        {
            act();
            return false;
        }
        catch (EntenteException refusal)
        {
            return refusal.Code == code;
        }
    }

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var rules = Ruleset.Load("tests/bindings/tour/isles");
        var world = new World(rules);
        Id rome = world.AddFaction("a\u0001b\n😀");
        ulong before = world.Hash();
        Expect(Refused("not_finite", () => world.Set(rome, "military", double.NaN)));
        Expect(Refused("not_finite", () => world.SetColumn("military", new Subject[] { rome }, new[] { 1 / 0.0 })));
        Expect(Refused("bad_argument", () => world.SetColumn("military", new Subject[] { rome }, new double[0])));
        Expect(Refused("bad_argument", () => world.MayAttack(rome, new Id(Kind.Region, 0, 1))));
        Expect(Refused("wrong_type", () => world.AtWar(rome, new Id(Kind.Region, 0, 1))));
        Expect(Refused("stale_id", () => world.Wake(new Id(Kind.Faction, 0, 9))));
        Expect(Refused("stale_id", () => world.Set(default(Id), "toll", 1)));
        Expect(Refused("unknown_command", () => world.Apply("stpe", new Args { ["tick"] = 1 })));
        Expect(Refused("stale_id", () => world.AtWar(rome, new Id(Kind.Faction, 0, 9))));
        world.Language = "xx";
        Expect(Refused("unknown_language", () => world.Events()));
        Expect(Refused("unknown_language", () => world.MayEnter(rome, rome)));
        world.Language = "en";
        Expect(world.Hash() == before);

        Id town = world.AddHolding(owner: rome);
        Expect(Refused("bad_argument", () => world.Apply("set", new Args { ["subject"] = town, ["field"] = "owner" })));
        Expect(world.Get(town, "owner").Thing == rome);
        world.Set(town, "owner", Value.None);
        Expect(world.Get(town, "owner").IsNone);

        Expect(world.Name(rome) == "a\u0001b\n😀");
        Expect(new HashSet<Id> { rome }.Contains(world.Things(Kind.Faction)[0]));
        Expect(world.Find(Kind.Faction, "Troy").IsNull && world.Faction(rome).Controller == Controller.Engine);
        Expect(rules.Declarations().First(each => each.Name == "knows").Scope == Scope.FactionWithKnowledge);
        foreach (double number in new[] { 0.1 + 0.2, double.Epsilon, double.MaxValue, -9007199254740994 })
        {
            world.Set(rome, "military", number);
            Expect(world.Get(rome, "military") == number);
        }

        // SetColumn passes a number's bits, and Get and Set its digits. Every other one is of a size that games use.
        var random = new Random(1);
        for (int i = 0; i < 40000; ++i)
        {
            long bits = (long)(i % 2 == 0 ? random.Next(2047) : random.Next(1000, 1060)) << 52;
            double number = BitConverter.Int64BitsToDouble(bits + ((long)random.Next(1 << 26) << 26) + random.Next(1 << 26));
            number = i % 3 == 0 ? -number : number;
            world.SetColumn("military", new Subject[] { rome }, new[] { number });
            Value read = world.Get(rome, "military");
            world.Set(rome, "military", read);
            Expect(read == number && world.Get(rome, "military") == number);
        }

        // Worlds on different threads share a ruleset, and each thread has its own error.
        Expect(Enumerable.Range(0, 8).AsParallel().All(i =>
        {
            using (var own = new World(rules))
            {
                Id[] factions = Enumerable.Range(0, 50).Select(_ => own.AddFaction(null)).ToArray();
                return factions.All(each => !own.AtWar(each, factions[0]) && Refused("bad_recording", () => new Replay("?")));
            }
        }));

        rules.Dispose();
        Expect(world.Step(1));
        Expect(Refused("bad_handle", () => new World(rules)));
        Expect(Refused("bad_handle", () => world.Reload(rules)));
        world.Dispose();
        world.Dispose();
        Expect(Refused("bad_handle", () => world.Step(2)));
        Expect(Refused("bad_handle", () => world.Events()));
        Expect(Refused("bad_handle", () => world.MayEnter(rome, rome)));
        Console.WriteLine("done");
    }
}
