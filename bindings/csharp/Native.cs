using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

// Apart, because a game that copies these files in would otherwise get their names with `using Entente`.
namespace Entente.Internal
{
    /// <summary>The part of entente.h that the binding calls.</summary>
    static class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal"; // There, the static library is linked into the game.
#else
        const string Library = "entente";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        // A C bool is one byte, so it comes back as a byte.
        [DllImport(Library, CallingConvention = C)] static extern IntPtr entente_error_code();
        [DllImport(Library, CallingConvention = C)] static extern IntPtr entente_error_message();
        [DllImport(Library, CallingConvention = C)] static extern IntPtr entente_error_diagnostics();
        [DllImport(Library, CallingConvention = C)] static extern IntPtr entente_value_json(IntPtr value);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr entente_version();
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr entente_shipped_rulesets();
        [DllImport(Library, CallingConvention = C)] internal static extern uint entente_load_ruleset_json(byte[] layers);
        [DllImport(Library, CallingConvention = C)] internal static extern byte entente_free_ruleset(uint ruleset);
        [DllImport(Library, CallingConvention = C)]
        internal static extern uint entente_new_world(uint ruleset, ulong seed, byte autoConfirm);
        [DllImport(Library, CallingConvention = C)] internal static extern uint entente_open_replay(byte[] recording);
        [DllImport(Library, CallingConvention = C)] internal static extern byte entente_free_world(uint world);
        [DllImport(Library, CallingConvention = C)] internal static extern uint entente_world_ruleset(uint world);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr entente_json(uint world, byte[] request);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr entente_ruleset_json(uint ruleset, byte[] request);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr entente_reload(uint world, uint ruleset);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte entente_set_column(
            uint world, byte[] field, [In] Subject[] subjects, [In] double[] values, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte entente_step_part(uint world, long now, Id faction, ulong budget, out byte finished);
        [DllImport(Library, CallingConvention = C)] internal static extern byte entente_has_met(uint world, Id one, Id other);
        [DllImport(Library, CallingConvention = C)] internal static extern byte entente_at_war(uint world, Id one, Id other);

        internal static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>Throws this thread's error for a null pointer.</summary>
        internal static string Text(IntPtr text)
        {
            Check(text != IntPtr.Zero);
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
            {
                ++length;
            }
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        internal static object Value(IntPtr value)
        {
            Check(value != IntPtr.Zero);
            return Json.Read(Text(entente_value_json(value)));
        }

        /// <summary>For a call whose false may be an answer or a failure.</summary>
        internal static bool Answer(byte answer)
        {
            Check(answer != 0 || Marshal.ReadByte(entente_error_code()) == 0);
            return answer != 0;
        }

        internal static void Check(bool succeeded)
        {
            if (!succeeded)
            {
                throw new EntenteException(
                    Text(entente_error_code()), Text(entente_error_message()), Value(entente_error_diagnostics()));
            }
        }

        /// <summary>Names and values alternate in <paramref name="arguments"/>.</summary>
        internal static byte[] Request(string command, string language, object[] arguments)
        {
            Dictionary<string, object> request = Json.Object(arguments);
            request["command"] = command;
            request["language"] = language;
            return Utf8(Json.Write(request));
        }

        internal static Dictionary<string, object> Reply(IntPtr line) => (Dictionary<string, object>)Json.Read(Text(line));

        internal static EntenteException Refusal(Dictionary<string, object> reply)
        {
            if (!reply.TryGetValue("error", out object found))
            {
                return null;
            }
            var error = (Dictionary<string, object>)found;
            error.TryGetValue("text", out object text);
            return new EntenteException(
                (string)error["code"], (string)error["message"], error["diagnostics"], error["args"], (string)text);
        }

        internal static object Result(IntPtr line)
        {
            Dictionary<string, object> reply = Reply(line);
            return reply.TryGetValue("result", out object result) ? result : throw Refusal(reply);
        }
    }
}
