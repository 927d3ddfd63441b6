# A small result of large operands is the shared object.
# level: detail
# needs: big-ints
# exercises: maybe_small_long
# since: 3.11
a = 10**30
one = 1
print(a - (a - 1) is one, a // a is one, (a + 1) % a is one, (a + 1) & 1 is one, a >> 99 is one)
