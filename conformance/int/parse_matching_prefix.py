# A prefix is optional when it matches the base.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int("0x10", 16), int("0o10", 8), int("-0b10", 2))
try:
    int("0x10", 10)
except ValueError:
    print("ValueError")
try:
    int("0o10", 2)
except ValueError:
    print("ValueError")
