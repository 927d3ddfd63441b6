# One sign may precede the digits.
# level: language
# needs:
# exercises: PyLong_FromString
# since:
print(int("+7"), int("-7"), int("-0"))
try:
    int("--7")
except ValueError:
    print("ValueError")
try:
    int("+")
except ValueError:
    print("ValueError")
