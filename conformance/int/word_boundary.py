# Arithmetic is exact on both sides of 64 bits.
# level: language
# needs: big-ints, builtin abs
# exercises: long_add, long_mul
# since: 3.10
edges = [2**63 - 1, -2**63, 2**63, -1]
for a in edges:
    for b in edges:
        print(a + b, a - b, a * b, a // b, a % b, a & b, a | b, a ^ b)
    print(-a, abs(a), ~a, a << 1, a >> 64, a.bit_length(), a.bit_count())
