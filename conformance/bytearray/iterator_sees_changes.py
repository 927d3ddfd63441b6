# An iterator sees bytes appended before it ends, and none after.
# level: language
# needs: bytes, builtin bytearray, builtin iter, builtin list, builtin next
# exercises: bytearrayiter_next
# since: 3.9
a = bytearray(b"a")
it = iter(a)
next(it)
a.append(98)
print(list(it))
a.append(99)
print(list(it))
