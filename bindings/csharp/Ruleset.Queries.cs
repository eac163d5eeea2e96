// Written by `./dev generate` from src/api/operations.txt. Do not edit.
using System;
using System.Collections.Generic;

namespace Entente
{
    using Internal;

    public sealed partial class Ruleset
    {
        /// <summary>Changes whenever the content of any file of the ruleset does.</summary>
        public ulong Fingerprint => Convert.ToUInt64((string)Call("fingerprint"), 16);

        /// <summary>What looks like a mistake in the ruleset.</summary>
        public IReadOnlyList<Diagnostic> Warnings() =>
            Record.ListOf<Diagnostic>(Call("warnings"));

        /// <summary>All that the ruleset names.</summary>
        public IReadOnlyList<Declaration> Declarations() =>
            Record.ListOf<Declaration>(Call("declarations"));

        /// <summary>The treaties that can be signed under the ruleset.</summary>
        public IReadOnlyList<TreatyType> TreatyTypes() =>
            Record.ListOf<TreatyType>(Call("treaty_types"));

        /// <summary>Which of the ruleset's languages serves a code such as <c>de</c> or <c>de-AT</c>.</summary>
        public string Language(string code) =>
            (string)Call("language", "code", code);
    }
}
