# A prefix needs digits, and the sign comes before it.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
try:
    int("0x", 16)
except ValueError:
    print("ValueError")
try:
    int("0x-1", 16)
except ValueError:
    print("ValueError")
