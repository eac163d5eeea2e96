using System;
using System.Collections.Generic;
using System.Text;

namespace Entente
{
    using Internal;

    /// <summary>One layer of a ruleset: a shipped name, a path on disk, or named files in memory.</summary>
    public sealed class Source : IWritable
    {
        readonly string name;
        readonly List<object> files = new List<object>();

        public Source(string name)
        {
            this.name = name;
        }

        public static implicit operator Source(string nameOrPath) => new Source(nameOrPath);

        /// <summary>Adds a file such as <c>war.rules</c> or <c>text/en.json</c>. The disk is then not read.</summary>
        public Source Add(string path, byte[] bytes)
        {
            files.Add(Json.Object("path", path, "hex", BitConverter.ToString(bytes).Replace("-", "")));
            return this;
        }

        public Source Add(string path, string text) => Add(path, Encoding.UTF8.GetBytes(text));

        object IWritable.ToJson() => files.Count == 0 ? (object)name : Json.Object("name", name, "files", files);
    }

    /// <summary>Immutable, and safe to share between threads. Its worlds outlive it.</summary>
    public sealed partial class Ruleset : IDisposable
    {
        internal Ruleset(uint handle)
        {
            Native.Check(handle != 0);
            Handle = handle;
        }

        ~Ruleset()
        {
            if (Handle != 0) // Otherwise it was never made, perhaps because the library is missing.
            {
                Native.entente_free_ruleset(Handle);
            }
        }

        internal uint Handle { get; }

        public static string LibraryVersion => Native.Text(Native.entente_version());

        /// <summary>Lays each layer over those before it. On failure the exception holds every diagnostic.</summary>
        public static Ruleset Load(params Source[] layers) =>
            new Ruleset(Native.entente_load_ruleset_json(Native.Utf8(Json.Write(layers))));

        /// <summary>The names of the rulesets that are compiled into the library.</summary>
        public static IReadOnlyList<string> Shipped() => Record.ArrayOf<string>(Native.Value(Native.entente_shipped_rulesets()));

        public void Dispose()
        {
            Native.entente_free_ruleset(Handle);
            GC.SuppressFinalize(this);
        }

        object Call(string command, params object[] arguments)
        {
            object result = Native.Result(Native.entente_ruleset_json(Handle, Native.Request(command, null, arguments)));
            GC.KeepAlive(this);
            return result;
        }
    }
}
