# remove deletes the first equal byte.
# level: language
# needs:
# exercises: bytearray_remove_impl
# since:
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
