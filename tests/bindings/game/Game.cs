// The game of game.cpp.
using System;
using System.Linq;
using System.Text;
using Entente;

static class Game
{
    static void Main()
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        var rules = Ruleset.Load("standard", "examples/envoy", "tests/bindings/game/muster.rules");
        var world = new World(rules, seed: 18446744073709551557);
        Id[] factions =
        {
            world.AddFaction("Rome", "conqueror"),
            world.AddFaction("Gaul", controller: Controller.Human),
            world.AddFaction("Ægypt"),
            world.AddFaction("Carthage", "guardian"),
        };
        Id rome = factions[0];
        Id gaul = factions[1];
        Id latium = world.AddRegion("Latium");
        world.AddUnit("Legion", rome, latium);
        for (int i = 0; i < factions.Length; ++i)
        {
            world.Set(factions[i], "gold", 200);
            for (int j = 0; j < i; ++j)
            {
                world.Report("contact", factions[j], factions[i]);
            }
        }

        Subject[] subjects = factions.Select(faction => (Subject)faction).ToArray();
        for (int turn = 1; turn <= 40; ++turn)
        {
            double[] military = { 100 + turn * 31 / 3.0, 100, 100 - turn / 7.0, 100 + turn / 10.0 };
            world.SetColumn("military", subjects, military);
            world.Step(turn);
            if (turn == 2)
            {
                world.Start("envoy_visit", rome, gaul);
                world.Start("rally", rome, latium);
                string save = world.Save();
                world = new World(rules);
                world.Load(save);
            }
            Prompt prompt = world.Prompts(gaul).LastOrDefault();
            Option option = prompt?.Options.FirstOrDefault(each => each.Dimmed == "");
            if (option != null)
            {
                world.Answer(gaul, prompt.Id, option.Choice);
            }
            foreach (Order order in world.Orders())
            {
                try
                {
                    world.Confirm(order.Id);
                }
                catch (EntenteException)
                {
                    Console.WriteLine("not confirmed");
                }
            }
            foreach (WorldEvent happening in world.Events())
            {
                Console.WriteLine($"{turn} {happening.Type} {happening.Text}");
            }
        }
        Console.WriteLine($"hash {world.Hash():x16}");
    }
}
