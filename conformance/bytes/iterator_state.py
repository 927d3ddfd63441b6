# A bytes iterator's position is clipped to the bytes.
# level: detail
# needs: bytes, slices, builtin iter, builtin list, builtin next
# exercises: striter_setstate
# since: 3.9
it = iter(b"abc")
it.__setstate__(2)
print(it.__length_hint__(), it.__reduce__()[1:])
it.__setstate__(-4)
print(next(it))
it.__setstate__(9)
print(list(it), it.__reduce__()[1:])
