# An OSError's text depends on which fields are set.
# level: detail
# needs:
# exercises: OSError_str
# since:
for args in (), ("a",), (1, "s"), (1, "s", "f"), (1, "s", b"f", None, 2), (1, "s", None, None, "g"), (1, 2, 3, 4, 5, 6):
    print(repr(str(OSError(*args))))
e = OSError()
e.filename = "late"
print(e)
