# A separator yields empty fields, and is a buffer that is not empty.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin ValueError, builtin bytearray
# exercises: bytes_rsplit_impl
# since: 3.9
print(b",a,".split(b","), b"aaa".rsplit(bytearray(b"aa")), b"a--b--c".split(b"--", 1))
try:
    b"a".split(b"")
except ValueError:
    print("ValueError")
try:
    b"a".split(97)
except TypeError:
    print("TypeError")
