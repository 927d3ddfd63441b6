# Decimal digits are grouped in threes.
# level: language
# needs: floats, big-ints, builtin format
# exercises: _PyUnicode_InsertThousandsGrouping
# since: 3.9
print(format(999, ","), format(-1000, ","), format(10**21, "_d"), format(1234567.891, ",.2f"))
