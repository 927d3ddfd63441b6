# remove deletes the first equal byte.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytearray_remove_impl
# since: 3.9
a = bytearray(b"aba")
a.remove(97)
print(a)
try:
    a.remove(0)
except ValueError:
    print("ValueError")
try:
    a.remove(b"a")
except TypeError:
    print("TypeError")
