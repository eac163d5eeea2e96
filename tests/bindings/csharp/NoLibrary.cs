// A game that goes on without diplomacy when the shared library is missing.
using System;
using System.Threading;
using Entente;

static class NoLibrary
{
    static void Try(Action act)
    {
        try
        {
            act();
        }
        catch (DllNotFoundException)
        {
            Console.WriteLine("missing");
        }
    }

    static void Main()
    {
        // On another thread, so that no stale pointer on this one's stack keeps the half-made objects alive.
        var loading = new Thread(() =>
        {
            Try(() => Ruleset.Load("standard"));
            Try(() => new Replay(""));
        });
        loading.Start();
        loading.Join();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine("alive");
    }
}
