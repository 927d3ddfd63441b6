# append takes one byte's value.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytearray_append_impl
# since: 3.9
a = bytearray()
a.append(97)
a.append(True)
print(a)
try:
    a.append(-1)
except ValueError:
    print("ValueError")
try:
    a.append(b"a")
except TypeError:
    print("TypeError")
