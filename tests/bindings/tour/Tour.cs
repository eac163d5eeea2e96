// The tour of tour.cpp.
using System;
using System.Globalization;
using System.Linq;
using System.Text;
using Entente;

sealed class Tour
{
    const string Isles = "tests/bindings/tour/isles";
    const ulong WideKey = ulong.MaxValue;

    readonly Ruleset rules = Ruleset.Load(Isles);
    readonly World world;
    readonly Id rome, gaul, huns, north, south, port, ship, sailing;

    Tour()
    {
        world = new World(rules, seed: 7);
        rome = world.AddFaction("Rome", key: WideKey);
        gaul = world.AddFaction("Gaul \"☼\"\\", controller: Controller.Human);
        huns = world.AddFaction("Huns", dormant: true);
        north = world.AddRegion("North", key: 5);
        south = world.AddRegion("South");
        port = world.AddHolding("Port", gaul, north, x: 3);
        ship = world.AddUnit("Ship", rome, south, y: 4);
        sailing = world.AddKnowledge("sailing");
    }

    static void Main()
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR"); // It writes 0,5 and has a dotless i.
        var tour = new Tour();
        tour.Rulesets();
        tour.Things();
        tour.Facts();
        tour.Conversation();
        tour.Deals();
        tour.Screens();
        tour.Wars();
        tour.Directives();
        tour.Saves();
    }

    static void Show(params object[] parts) =>
        Console.WriteLine(string.Join(" ", parts.Select(
            part => part is bool ? ((bool)part ? "true" : "false") : Convert.ToString(part, CultureInfo.InvariantCulture))));

    static string Outcome(Action act)
    {
        try
        {
            act();
            return "ok";
        }
        catch (EntenteException refusal)
        {
            return refusal.Code;
        }
    }

    void Rulesets()
    {
        Show("version", Ruleset.LibraryVersion);
        Show("shipped_rulesets", Ruleset.Shipped()[0]);
        Show("fingerprint", world.GetRuleset().Fingerprint.ToString("x16"));
        Show("warnings", rules.Warnings().Count);
        Declaration rally = rules.Declarations().Single(each => each.Name == "rally");
        Show("declarations", rally.Kind, rally.Line, rally.Parameters[1].Name);
        TreatyType type = rules.TreatyTypes()[0];
        Show("treaty_types", type.DisplayName, type.Duration, type.Grants[0]);
        try
        {
            Ruleset.Load(Isles, new Source("typo").Add("a.rules", "\nrule r = tol"));
        }
        catch (EntenteException error)
        {
            Show("new_world", error.Code, error.Diagnostics[0].Line, error.Diagnostics[0].SourceLine);
        }
    }

    void Things()
    {
        Show("add_faction", Outcome(() => world.AddFaction(null, key: WideKey)));
        Show("add_region", world.Key(north));
        Show("add_holding", world.Get(port, "x").Number);
        Show("add_unit", world.Get(ship, "y").Number);
        Show("add_knowledge", world.Name(sailing));
        Show("link", Outcome(() => world.Link(north, south)));
        Show("faction", world.Faction(huns).Dormant, world.Faction(rome).Key);
        Show("wake", Outcome(() => world.Wake(huns)));
        Show("set_controller", Outcome(() => world.SetController(huns, Controller.Host)));
        Show("things", world.Things(Kind.Faction).Length);
        Show("find", world.Find(Kind.Faction, WideKey) == rome, world.Find(Kind.Region, "South") == south);
        Show("name", world.Name(gaul));
        Show("key", world.Key(rome));
    }

    void Facts()
    {
        Show("set", Outcome(() => world.Set(gaul, "gold", 100)),
             Outcome(() => world.Set(new Subject(gaul, sailing), "knows", true)),
             Outcome(() => world.Set(Subject.World, "toll", 40)), Outcome(() => world.Set(gaul, "glod", 1)));
        Subject[] pairs = { new Subject(rome, gaul), new Subject(gaul, rome) };
        Show("set_column", Outcome(() => world.SetColumn("border", pairs, new double[] { 2, 9 })));
        Show("report", Outcome(() => world.Report("contact", rome, gaul)), Outcome(() => world.Report("insult", gaul, rome)));
        Show("believe", Outcome(() => world.Believe(rome, gaul, "military", 250)));
        Show("get", world.Get(pairs[1], "border").Number, world.Get(gaul, "military", rome).Number,
             world.Get(port, "owner").Thing == gaul);
        Show("remember", Outcome(() => world.Remember(gaul, rome, "insulted", 0.5)));
        Show("pin", Outcome(() => world.Pin("omen", 4)));
        Overlay stronger = new Overlay().Set(huns, "military", 130);
        Show("evaluate", world.Evaluate("omen_now").Value, world.Evaluate("threat", new Value[] { gaul, huns }, stronger).Value);
        double[] scores = world.Score("threat", new Value[] { rome }, new[] { gaul, huns });
        Show("score", scores[0], scores[1]);
        Show("has_met", world.HasMet(rome, gaul), world.HasMet(rome, huns));
        Verdict opinion = world.Opinion(rome, gaul);
        Show("opinion", opinion.Value, world.Describe(opinion.Why[0]));
        Show("count_steps");
        world.CountSteps();
        Show("watch");
        world.Watch(rome);
        Show("step", world.Step(1, rome, budget: 100000), world.Step(2));
        foreach (StepCount each in world.StepCounts())
        {
            Show("step_counts", each.Rule, each.Step, each.Times);
        }
        Show("now", world.Now);
        Deliberation weighed = world.Deliberations()[0];
        Show("deliberations", weighed.Rule, world.Name(weighed.Candidate.Thing), weighed.Chosen);
    }

    void Conversation()
    {
        Show("start", Outcome(() => world.Start("levy", rome, gaul)));
        Prompt prompt = world.Prompts(gaul)[0];
        Show("prompts", prompt.Text, prompt.DefaultOption, prompt.Deadline, prompt.Options[0].Dimmed);
        world.Language = "de";
        Show("describe", world.Describe(prompt), world.Describe(prompt, prompt.Options[1]), world.Describe(ship));
        world.Language = "en";
        Show("answer", Outcome(() => world.Answer(gaul, prompt.Id, "pay")),
             Outcome(() => world.Answer(gaul, prompt.Id, prompt.Options[1].Choice)));
        world.Start("christen", rome, ship);
        var orders = world.Orders();
        Show("orders", orders[0].Args["deal"].Deal[0].Kind, world.Name(orders[1].Args["unit"].Thing));
        Show("confirm", Outcome(() => world.Confirm(orders[0].Id)));
        Show("reject", Outcome(() => world.Reject(orders[1].Id)), Outcome(() => world.Reject(orders[1].Id)));
    }

    void Deals()
    {
        Item[] pact = { Item.Pact(gaul, rome, "HARBOURS") };
        Show("may_enter", world.MayEnter(gaul, rome, out EntenteException why) ? "ok" : why.Code);
        Show("may_sign", world.MaySign(pact, out why) ? "ok" : why.Code);
        Show("describe", world.Describe(new[]
        {
            Item.Payment(gaul, rome, "gold", 1),
            Item.Instalments(gaul, rome, "gold", 2, 3),
            Item.Teaching(gaul, rome, sailing),
            Item.Cession(gaul, rome, port),
            Item.Handover(rome, gaul, ship),
            Item.Armistice(gaul, rome),
            Item.WarOn(gaul, rome, huns),
            Item.BreakWith(gaul, rome, huns, "HARBOURS"),
            Item.JointAttack(rome, huns, port),
        }));
        Appraisal appraisal = world.WouldAccept(rome, gaul, pact);
        Show("would_accept", appraisal.Accepted, appraisal.Verdict.Value);
        Item[] sweetened = world.WhatWouldWork(rome, gaul, pact);
        Show("what_would_work", sweetened[1].Args["amount"]);
        Show("propose", Outcome(() => world.Propose(gaul, rome, sweetened)));
        world.Confirm(world.Orders(gaul)[0].Id);
        Show("treaty_values", world.TreatyValues(gaul, rome, "HARBOURS")["Dues"]);
        Show("bonus", world.Bonus(gaul, "Dues"));
        Show("permits", world.Permits(rome, gaul, "passage"));
        Show("enter", Outcome(() => world.Enter(gaul, rome)));
        Show("cancel_treaty", Outcome(() => world.CancelTreaty(gaul, rome, "HARBOURS")));
        Treaty treaty = world.Treaties()[0];
        Show("treaties", treaty.Name, treaty.SignedAt, treaty.EndsAt, treaty.NoticeBy == gaul);
    }

    void Screens()
    {
        Show("language", rules.Language("de-AT"), Outcome(() => rules.Language("xx")));
        Show("declarations", rules.Declarations().Count(each => each.Feature == "vows"));
        foreach (FactionAction each in world.Actions(gaul, rome))
        {
            Show("actions", each.Name, each.Text, each.Dimmed?.Text ?? "-");
        }
        FactionAction swear = world.Actions(gaul).Last();
        Show("actions", world.Name(swear.Args["unit"].Thing), swear.Needs["due_at"]);
        swear.Args["due_at"] = 9;
        Show("act", Outcome(() => world.Act(gaul, swear.Name, swear.Other, swear.Args)));
        world.Language = "de";
        try
        {
            world.Act(gaul, swear.Name, swear.Other, swear.Args);
        }
        catch (EntenteException twice)
        {
            Show("act", twice.Code, twice.Args["them"].Thing == rome, twice.Text);
        }
        world.Language = "en";
        WorldEntity vow = world.Entities("vow", gaul)[0];
        Show("entities", vow.Text, vow.Fields["due_at"], world.Get(vow.Id, "due_at"),
             world.Name(world.Entities()[1].Fields["unit"].Thing), world.Things(Kind.Entity).Length);
        foreach (Ware each in world.Offerable(gaul, rome, gaul))
        {
            Show("offerable", each.Text, each.Most["amount"].Number, each.Dimmed?.Text ?? "-");
        }
        Show("set", Outcome(() => world.Set(gaul, "need.iron", 3)), world.Get(gaul, "need.iron"));
        Show("set_personality", Outcome(() => world.SetPersonality(rome, "")), Outcome(() => world.SetPersonality(rome, "sly")));
        Show("rename", Outcome(() => world.Rename(ship, "Argo")), world.Name(ship));
        Show("forget", Outcome(() => world.Forget(gaul, rome, "insulted")), world.Opinion(gaul, rome, gaul).Value);
        Show("evaluate", world.Evaluate("threat", new Value[] { gaul, rome }, viewer: gaul).Value);
        Item[] whispers = { Item.Pact(gaul, rome, "WHISPERS") };
        Show("would_accept", world.WouldAccept(rome, gaul, whispers, gaul).Accepted, rules.TreatyTypes()[1].Secret);
        world.ImposeTreaty(gaul, rome, "WHISPERS");
        Show("dissolve_treaty", Outcome(() => world.DissolveTreaty(gaul, rome, "WHISPERS")), world.Treaties().Count);
    }

    void Wars()
    {
        world.Report("contact", gaul, huns);
        Show("may_attack", world.MayAttack(gaul, huns, out EntenteException why) ? "ok" : why.Code);
        Show("impose_team", Outcome(() => world.ImposeTeam(rome, huns)));
        Show("score", double.IsNaN(world.Score("threat", new Value[] { rome }, new[] { huns })[0]));
        Show("impose_team", Outcome(() => world.ImposeTeam(rome, huns, together: false)));
        Show("preview_war", world.Name(world.PreviewWar(gaul, huns, gaul).Fronts[0].Defender));
        Show("declare_war", Outcome(() => world.DeclareWar(gaul, huns)), Outcome(() => world.DeclareWar(rome, huns)));
        Show("wars", world.Wars()[0].Began, world.Name(world.Wars(gaul)[0].Attackers[0]));
        Show("impose_peace", Outcome(() => world.ImposePeace(gaul, huns)));
        Show("impose_treaty", Outcome(() => world.ImposeTreaty(gaul, huns, "HARBOURS")));
        Show("impose_war", Outcome(() => world.ImposeWar(huns, rome)));
        Show("at_war", world.AtWar(rome, huns), world.AtWar(gaul, huns));
        Show("lock_relation", Outcome(() => world.LockRelation(rome, gaul, "AT_PEACE")));
        Show("relation", world.Relation(rome, huns));
    }

    void Directives()
    {
        world.Start("rally", rome, north);
        world.Step(3);
        Show("get", world.Get(ship, "task").Name);
        Show("remove", Outcome(() => world.Remove(port)), Outcome(() => world.Remove(port)));
        Show("exists", world.Exists(port), world.Exists(ship));
        foreach (WorldEvent happening in world.Events())
        {
            Show("events", happening.Number, happening.Type, happening.Why.Count, happening.WhyTold.Count,
                 happening.Audience.Count, world.Describe(happening));
            Show("as_seen_by", world.AsSeenBy(happening, huns) != null);
        }
    }

    void Saves()
    {
        string save = world.Save();
        Show("save", Encoding.UTF8.GetByteCount(save));
        Show("load", Outcome(() => world.Load(save.Substring(0, 50))), world.Load(save).Count);
        Show("reload", world.Reload(Ruleset.Load(Isles, new Source("edit").Add("a.rules", "remove fact pair border")))[0].Message);
        Show("start_recording");
        world.StartRecording(2);
        world.Step(4);
        Show("stop_recording");
        world.StopRecording();
        string recording = world.Recording();
        Show("recording", recording.Count(c => c == '\n'));
        Show("open_replay", Outcome(() => new Replay("{}")));
        var replay = new Replay(recording);
        for (Command command = replay.Next(); command != null; command = replay.Next())
        {
            Show("replay_next", command.Name, command.Args["tick"]);
        }
        Show("replay_warnings", replay.Warnings().Count);
        Show("audit", world.Audit().Count);
        Show("hash", world.Hash().ToString("x16"), replay.Hash().ToString("x16"));
    }
}
