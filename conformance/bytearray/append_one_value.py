# append takes one byte's value.
# level: language
# needs:
# exercises: bytearray_append_impl
# since:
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
