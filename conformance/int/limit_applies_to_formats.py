# The limit applies to every decimal form, and to no other.
# level: detail
# needs: exceptions, big-ints, bytes, builtin ValueError, builtin format, builtin len
# exercises: _PyLong_FormatWriter
# since: 3.11
n = 10**5000
try:
    "%d" % n
except ValueError as e:
    print(e)
try:
    b"%d" % n
except ValueError as e:
    print(e)
try:
    format(n, ",")
except ValueError as e:
    print(e)
print(len("%x" % n))
