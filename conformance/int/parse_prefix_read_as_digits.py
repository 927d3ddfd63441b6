# In a large base the letter of a prefix is a digit.
# level: language
# needs:
# exercises: PyLong_FromString
# since:
print(int("0b1", 16), int("0x1", 36), int("0o1", 25))
