# The encoding and the error handler are named by strings.
# level: language
# needs:
# exercises: unicode_vectorcall
# since:
try:
    str(b"a", b"ascii")
except TypeError:
    print("TypeError")
try:
    str(b"a", "ascii", 1)
except TypeError:
    print("TypeError")
