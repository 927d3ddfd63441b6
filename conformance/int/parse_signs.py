# One sign may precede the digits.
# level: language
# needs: exceptions, builtin ValueError, builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int("+7"), int("-7"), int("-0"))
try:
    int("--7")
except ValueError:
    print("ValueError")
try:
    int("+")
except ValueError:
    print("ValueError")
