# The argument is a set of byte values.
# level: language
# needs:
# exercises: do_xstrip
# since:
print(b"abxba".strip(b"ba"), b"aab".lstrip(memoryview(b"a")), b"aa".rstrip(b"a"), b" a".strip(b""))
try:
    b"a".strip("a")
except TypeError:
    print("TypeError")
