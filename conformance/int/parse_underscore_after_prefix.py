# One underscore may follow a base prefix.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int("0x_f", 16), int("0b_1", 0))
try:
    int("0x__f", 16)
except ValueError:
    print("ValueError")
try:
    int("0_xf", 16)
except ValueError:
    print("ValueError")
