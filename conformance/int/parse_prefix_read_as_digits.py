# In a large base the letter of a prefix is a digit.
# level: language
# needs: builtin int
# exercises: PyLong_FromString
# since: 3.9
print(int("0b1", 16), int("0x1", 36), int("0o1", 25))
