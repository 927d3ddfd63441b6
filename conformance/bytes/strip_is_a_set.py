# The argument is a set of byte values.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin memoryview
# exercises: do_xstrip
# since: 3.9
print(b"abxba".strip(b"ba"), b"aab".lstrip(memoryview(b"a")), b"aa".rstrip(b"a"), b" a".strip(b""))
try:
    b"a".strip("a")
except TypeError:
    print("TypeError")
