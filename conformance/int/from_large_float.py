# A large float is converted exactly.
# level: language
# needs:
# exercises: PyLong_FromDouble
# since:
print(int(1e23), int(-(2.0**63)), int(2.0**63))
