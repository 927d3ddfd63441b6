# An OSError's text depends on which fields are set.
# level: detail
# needs: call-unpacking, bytes, builtin OSError, builtin repr, builtin str
# exercises: OSError_str
# since: 3.9
for args in (), ("a",), (1, "s"), (1, "s", "f"), (1, "s", b"f", None, 2), (1, "s", None, None, "g"), (1, 2, 3, 4, 5, 6):
    print(repr(str(OSError(*args))))
e = OSError()
e.filename = "late"
print(e)
