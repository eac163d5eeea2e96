using System;
using System.Collections.Generic;

namespace Entente
{
    /// <summary>A refused call. It has changed nothing.</summary>
    public sealed class EntenteException : Exception
    {
        internal EntenteException(string code, string message, object diagnostics = null) : base(message)
        {
            Code = code;
            Diagnostics = Record.ListOf<Diagnostic>(diagnostics ?? new List<object>());
        }

        /// <summary>A stable key, such as <c>truce</c> or the name of the step that vetoed.</summary>
        public string Code { get; }
        /// <summary>Every mistake found, when files were read.</summary>
        public IReadOnlyList<Diagnostic> Diagnostics { get; }
    }
}
