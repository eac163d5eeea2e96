// Rome's envoy visits the player, who saves the game, loads it again, and answers. Run it from the project's root.
using System;
using System.Linq;
using Entente;

static class Hello
{
    static void Main()
    {
        using (var rules = Ruleset.Load("standard", "examples/envoy"))
        {
            string save;
            using (var world = new World(rules, seed: 42, autoConfirm: true))
            {
                Id rome = world.AddFaction("Rome");
                Id gaul = world.AddFaction("Gaul", controller: Controller.Human);
                world.Set(gaul, "gold", 100);
                world.Report("contact", rome, gaul);
                world.Step(1);
                world.Start("envoy_visit", rome, gaul);
                save = world.Save(); // A save holds the conversation.
            }
            using (var world = new World(rules))
            {
                world.Load(save);
                Converse(world, world.Find(Kind.Faction, "Gaul"));
            }
        }
    }

    static void Converse(World world, Id player)
    {
        Prompt prompt = world.Prompts(player).Last();
        Console.WriteLine(prompt.Text);
        foreach (Option option in prompt.Options)
        {
            Console.WriteLine($"  - {option.Text}");
        }
        world.Answer(player, prompt.Id, prompt.Options[0].Choice);

        foreach (WorldEvent speech in world.Events().Where(e => e.Type == "speech"))
        {
            Console.WriteLine(speech.Text);
        }
        Console.WriteLine($"Gaul has {world.Get(player, "gold").Number} gold.");
        Console.WriteLine($"hash {world.Hash():x16}");
    }
}
