# A position is clipped to the end, and a negative one ends the iterator for good.
# level: detail
# needs: bytes, slices, builtin bytearray, builtin iter, builtin list, builtin next
# exercises: bytearrayiter_setstate
# since: 3.14
it = iter(bytearray(b"ab"))
it.__setstate__(9)
print(it.__reduce__()[1:])
it.__setstate__(1)
print(next(it))
it.__setstate__(-3)
it.__setstate__(0)
print(list(it), it.__reduce__()[1:])
