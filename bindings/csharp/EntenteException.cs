using System;
using System.Collections.Generic;

namespace Entente
{
    /// <summary>A refused call. It has changed nothing.</summary>
    public sealed class EntenteException : Exception
    {
        internal EntenteException(string code, string message, object diagnostics = null, object args = null,
                                  string text = null) : base(message)
        {
            Code = code;
            Diagnostics = Record.ListOf<Diagnostic>(diagnostics ?? new List<object>());
            Args = args == null ? new Args() : new Args(args);
            Text = text ?? message;
        }

        /// <summary>A stable key, such as <c>truce</c> or the name of the step that vetoed.</summary>
        public string Code { get; }
        /// <summary>Every mistake found, when files were read.</summary>
        public IReadOnlyList<Diagnostic> Diagnostics { get; }
        /// <summary>For a refusal of diplomacy, what its wording names.</summary>
        public Args Args { get; }
        /// <summary>The cause for a player, in the world's language where the ruleset words it.</summary>
        public string Text { get; }
    }
}
