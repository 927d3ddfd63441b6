# The hint is never negative.
# level: detail
# needs: builtin bytearray, builtin iter, builtin next
# exercises: bytearrayiter_length_hint
# since: 3.9
a = bytearray(4)
it = iter(a)
next(it)
next(it)
print(it.__length_hint__(), it.__reduce__()[2])
a.clear()
print(it.__length_hint__())
