using System;
using System.Collections.Generic;
using System.Globalization;

namespace Entente.Internal
{
    /// <summary>Reads a JSON number exactly. Mono's double.Parse is sometimes one bit off, which would change a hash.</summary>
    static class Decimals
    {
        const int Precision = 53;
        const int LeastExponent = -1074;

        internal static double Parse(string text)
        {
            var whole = new List<uint>(); // In base 2^32, lowest first. The number is whole × 10^exponent.
            int exponent = 0;
            int at = text[0] == '-' ? 1 : 0;
            for (bool isFraction = false; at < text.Length && text[at] != 'e'; ++at)
            {
                if (text[at] == '.')
                {
                    isFraction = true;
                    continue;
                }
                MultiplyAdd(whole, 10, (uint)(text[at] - '0'));
                exponent -= isFraction ? 1 : 0;
            }
            if (at < text.Length)
            {
                exponent += int.Parse(text.Substring(at + 1), NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture);
            }
            long sign = text[0] == '-' ? long.MinValue : 0;
            return BitConverter.Int64BitsToDouble(sign | (whole.Count == 0 ? 0 : BitsOf(whole, exponent)));
        }

        // Takes the fives out of 10^exponent, which leaves a power of two.
        static long BitsOf(List<uint> whole, int exponent)
        {
            for (int i = 0; i < exponent; ++i)
            {
                MultiplyAdd(whole, 5, 0);
            }
            // Each division loses less than 3 bits, and more than a double's must be left.
            int padding = exponent < 0 ? 3 - 3 * exponent / 32 : 0;
            whole.InsertRange(0, new uint[padding]);
            bool hasRemainder = false;
            for (int i = 0; i > exponent; --i)
            {
                hasRemainder |= Divide(whole, 5) != 0;
            }
            return Rounded(whole, exponent - 32 * padding, hasRemainder);
        }

        // The double nearest to whole × 2^exponent, and the even one of two.
        static long Rounded(List<uint> whole, int exponent, bool hasRemainder)
        {
            int length = 32 * whole.Count;
            while (Bit(whole, length - 1) == 0)
            {
                --length;
            }
            int dropped = Math.Max(length - Precision, LeastExponent - exponent);
            long kept = 0;
            for (int i = length - 1; i >= dropped; --i)
            {
                kept = 2 * kept + Bit(whole, i);
            }
            for (int i = 0; i < dropped - 1 && !hasRemainder; ++i)
            {
                hasRemainder = Bit(whole, i) != 0;
            }
            kept += hasRemainder || kept % 2 != 0 ? Bit(whole, dropped - 1) : 0;
            // The leading bit carries into the exponent, as the format wants.
            return ((long)(exponent + dropped - LeastExponent) << (Precision - 1)) + kept;
        }

        static uint Bit(List<uint> whole, int at) => at >= 0 && at < 32 * whole.Count ? whole[at / 32] >> at % 32 & 1 : 0;

        static void MultiplyAdd(List<uint> whole, uint factor, ulong carry)
        {
            for (int i = 0; i < whole.Count; ++i, carry >>= 32)
            {
                carry += (ulong)whole[i] * factor;
                whole[i] = (uint)(carry & uint.MaxValue);
            }
            if (carry != 0)
            {
                whole.Add((uint)carry);
            }
        }

        static ulong Divide(List<uint> whole, uint divisor)
        {
            ulong remainder = 0;
            for (int i = whole.Count - 1; i >= 0; --i)
            {
                ulong part = remainder << 32 | whole[i];
                whole[i] = (uint)(part / divisor);
                remainder = part % divisor;
            }
            return remainder;
        }
    }
}
