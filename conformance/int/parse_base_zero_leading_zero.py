# Base 0 allows leading zeros only in zero itself.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int("000", 0), int("0_0", 0), int("010"))
try:
    int("010", 0)
except ValueError:
    print("ValueError")
