# A prefix needs digits, and the sign comes before it.
# level: language
# needs:
# exercises: PyLong_FromString
# since:
try:
    int("0x", 16)
except ValueError:
    print("ValueError")
try:
    int("0x-1", 16)
except ValueError:
    print("ValueError")
