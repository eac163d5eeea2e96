// A game that copies the binding's sources in, beside an engine's classes and its own, some with the same names.
using System;
using Entente;
using Godot;

namespace Godot
{
    static class Json
    {
        internal const string Whose = "Godot's";
    }
}

static class Native
{
    internal const string Whose = "the game's";
}

static class Neighbours
{
    static void Main() => Console.WriteLine($"{Json.Whose}, {Native.Whose}, {Ruleset.Shipped().Count > 0}");
}
