# Folding stops at fixed sizes for strings, tuples and ints.
# level: detail
# needs: functions, builtin compile, builtin len
# exercises: const_folding_safe_multiply
# since: 3.11
def folded(source):
    return len(compile(source, "f", "eval").co_code) < 10
for a, b in ("'a' * 4096", "'a' * 4097"), ("(0,) * 256", "(0,) * 257"), ("2 ** 64", "2 ** 65"), ("1 << 127", "1 << 128"), ("7 % 2", "'%s' % 2"):
    print(folded(a), folded(b))
print(folded("((0,) * 200,) * 5"), folded("((0,) * 200,) * 6"), folded("(1 << 63) * (1 << 63)"), folded("(1 << 64) * (1 << 63)"))
