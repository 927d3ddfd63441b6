# The encoding and the error handler are named by strings.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin str
# exercises: unicode_vectorcall
# since: 3.9
try:
    str(b"a", b"ascii")
except TypeError:
    print("TypeError")
try:
    str(b"a", "ascii", 1)
except TypeError:
    print("TypeError")
