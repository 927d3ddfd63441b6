# str follows changed fields and checks the object's type.
# level: detail
# needs: del, exceptions, bytes, builtin TypeError, builtin UnicodeEncodeError, builtin repr, builtin str
# exercises: UnicodeEncodeError_str
# since: 3.14
e = UnicodeEncodeError("c", "ab", 0, 1, "r")
e.encoding, e.reason, e.end = 1, None, 2
print(e, repr(str(UnicodeEncodeError.__new__(UnicodeEncodeError))))
try:
    e.start = "a"
except TypeError as problem:
    print(problem)
try:
    del e.start
except TypeError as problem:
    print(problem)
e.object = b"ab"
try:
    str(e)
except TypeError as problem:
    print(problem)
