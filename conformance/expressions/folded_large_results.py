# Constant results too big to fold are still right.
# level: language
# needs: big-ints, bytes, builtin len
# exercises: const_folding_safe_multiply
# since: 3.9
print(len("ab" * 5000), len((1, 2) * 300), (1 << 200) >> 199, 2 ** 200 // 2 ** 198, len(3000 * b"xy"))
