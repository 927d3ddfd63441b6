# Base 0 reads the base from the prefix, in either case.
# level: language
# needs: builtin int
# exercises: PyLong_FromString
# since: 3.9
print(
    int("0x1F", 0),
    int("0X1f", 0),
    int("0o17", 0),
    int("0O17", 0),
    int("0b11", 0),
    int("0B11", 0),
    int("19", 0),
)
