using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Entente.Internal
{
    /// <summary>
    /// The protocol's JSON, to and from null, bool, double, string, Id, lists and dictionaries. netstandard2.0 has no
    /// JSON library, and Unity's and Godot's differ.
    /// </summary>
    sealed class Json
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;
        static readonly string[] Kinds = Array.ConvertAll(Enum.GetNames(typeof(Kind)), SnakeCase);

        readonly string text;
        int at;

        Json(string text)
        {
            this.text = text;
        }

        /// <summary>Names and values alternate.</summary>
        internal static Dictionary<string, object> Object(params object[] members)
        {
            var result = new Dictionary<string, object>();
            for (int i = 0; i < members.Length; i += 2)
            {
                result[(string)members[i]] = members[i + 1];
            }
            return result;
        }

        internal static T EnumFrom<T>(object name) => (T)Enum.Parse(typeof(T), ((string)name).Replace("_", ""), true);

        internal static string Write(object value)
        {
            var json = new StringBuilder();
            Write(json, value);
            return json.ToString();
        }

        static void Write(StringBuilder json, object value)
        {
            if (value is Value)
            {
                Write(json, ((Value)value).Held);
            }
            else if (value is IWritable)
            {
                Write(json, ((IWritable)value).ToJson());
            }
            else if (value is Args)
            {
                Write(json, ((Args)value).Members);
            }
            else if (value == null || value is bool)
            {
                json.Append(value == null ? "null" : (bool)value ? "true" : "false");
            }
            else if (value is string || value is ulong) // A JSON number cannot hold all 64 bits.
            {
                WriteString(json, Convert.ToString(value, Invariant));
            }
            else if (value is Enum)
            {
                WriteString(json, SnakeCase(value.ToString()));
            }
            else if (value is IDictionary)
            {
                json.Append('{');
                foreach (DictionaryEntry member in (IDictionary)value)
                {
                    WriteString(json, (string)member.Key);
                    Write(json.Append(':'), member.Value);
                    json.Append(',');
                }
                Close(json, '}');
            }
            else if (value is IEnumerable)
            {
                json.Append('[');
                foreach (object element in (IEnumerable)value)
                {
                    Write(json, element);
                    json.Append(',');
                }
                Close(json, ']');
            }
            else
            {
                double number = Convert.ToDouble(value, Invariant);
                if (double.IsNaN(number) || double.IsInfinity(number))
                {
                    throw new EntenteException("not_finite", number.ToString(Invariant) + " is not a finite number");
                }
                json.Append(number.ToString("G17", Invariant));
            }
        }

        static void Close(StringBuilder json, char bracket)
        {
            json.Length -= json[json.Length - 1] == ',' ? 1 : 0;
            json.Append(bracket);
        }

        static void WriteString(StringBuilder json, string value)
        {
            json.Append('"');
            foreach (char c in value)
            {
                if (c < ' ' || c == '"' || c == '\\')
                {
                    json.Append("\\u").Append(((int)c).ToString("x4", Invariant));
                }
                else
                {
                    json.Append(c);
                }
            }
            json.Append('"');
        }

        static string SnakeCase(string name)
        {
            var result = new StringBuilder();
            foreach (char c in name)
            {
                result.Append(char.IsUpper(c) && result.Length > 0 ? "_" : "").Append(char.ToLowerInvariant(c));
            }
            return result.ToString();
        }

        /// <summary>Reads only what the library writes, which is valid and has no spaces.</summary>
        internal static object Read(string text) => new Json(text).ReadValue(false);

        object ReadValue(bool isArgs)
        {
            int start = at;
            switch (text[at++])
            {
                case '"': return ReadString();
                case '[': return ReadList();
                case '{': return ReadObject(isArgs);
            }
            while (at < text.Length && ",]}".IndexOf(text[at]) < 0)
            {
                ++at;
            }
            switch (text[start])
            {
                case 'n': return null;
                case 't': return true;
                case 'f': return false;
                default: return Decimals.Parse(text.Substring(start, at - start));
            }
        }

        bool Skip(char expected)
        {
            bool found = text[at] == expected;
            at += found ? 1 : 0;
            return found;
        }

        List<object> ReadList()
        {
            var list = new List<object>();
            while (!Skip(']'))
            {
                list.Add(ReadValue(false));
                Skip(',');
            }
            return list;
        }

        // A ruleset may name an argument `unit`, so `args` is never an id.
        object ReadObject(bool isArgs)
        {
            var members = new Dictionary<string, object>();
            string name = null;
            while (!Skip('}'))
            {
                name = (string)ReadValue(false);
                Skip(':');
                members[name] = ReadValue(!isArgs && Array.IndexOf(Record.ArgsMembers, name) >= 0);
                Skip(',');
            }
            int kind = members.Count == 1 && !isArgs ? Array.IndexOf(Kinds, name) : -1;
            var pair = kind >= 0 ? members[name] as List<object> : null;
            return pair == null ? (object)members : new Id((Kind)kind, (uint)(double)pair[0], (uint)(double)pair[1]);
        }

        string ReadString()
        {
            var result = new StringBuilder();
            while (!Skip('"'))
            {
                if (!Skip('\\'))
                {
                    result.Append(text[at++]);
                }
                else if (Skip('u'))
                {
                    result.Append((char)Convert.ToInt32(text.Substring(at, 4), 16));
                    at += 4;
                }
                else
                {
                    result.Append("\b\f\n\r\t\"\\"["bfnrt\"\\".IndexOf(text[at++])]);
                }
            }
            return result.ToString();
        }
    }

    interface IWritable
    {
        object ToJson();
    }
}
