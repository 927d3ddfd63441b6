# Arithmetic on a subclass gives plain ints, even when the value is unchanged.
# level: language
# needs: classes, inheritance, builtin abs, builtin int, builtin type
# exercises: long_long
# since: 3.9
class MyInt(int):
    pass


n = MyInt(5)
for r in +n, abs(n), n + 0, n * 1, n // 1, n >> 0, n | 0, n**1, int(n):
    print(type(r) is int)
