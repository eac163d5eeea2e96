using System.Collections.Generic;
using System.Linq;

namespace Entente
{
    using Internal;

    /// <summary>A copy of something that a world has told. It stays as it is when the world changes.</summary>
    public abstract partial class Record : IWritable
    {
        internal Record() { }

        internal Dictionary<string, object> Members { get; private set; }

        internal static T Wrap<T>(object members) where T : Record, new()
        {
            if (members == null)
            {
                return null;
            }
            var result = new T();
            ((Record)result).Members = (Dictionary<string, object>)members;
            return result;
        }

        internal static T[] ListOf<T>(object list) where T : Record, new() => ((List<object>)list).Select(Wrap<T>).ToArray();
        internal static T[] ArrayOf<T>(object list) => ((List<object>)list).Cast<T>().ToArray();
        internal static double[] Scores(object list) => ((List<object>)list).Select(score => score as double? ?? double.NaN).ToArray();

        internal object Member(string name) => Members.TryGetValue(name, out object member) ? member : null;

        object IWritable.ToJson() => Members;
        public override string ToString() => (string)Member("text") ?? Json.Write(Members);
    }

    public sealed partial class Diagnostic
    {
        public bool IsError => Severity == "error";
    }
}
