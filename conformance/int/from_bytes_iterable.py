# from_bytes takes an iterable of bytes, but not a count or text.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin int, builtin memoryview
# exercises: int_from_bytes_impl
# since: 3.9
print(int.from_bytes([1, 0], "big"), int.from_bytes(memoryview(b"\1\2"), "little"))
try:
    int.from_bytes(3, "big")
except TypeError:
    print("TypeError")
try:
    int.from_bytes("a", "big")
except TypeError:
    print("TypeError")
