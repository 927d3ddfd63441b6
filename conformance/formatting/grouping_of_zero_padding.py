# Padding zeros are grouped too, and never start with a separator.
# level: language
# needs: floats, builtin format
# exercises: _PyUnicode_InsertThousandsGrouping
# since: 3.9
for width in "5", "6", "7", "8", "9":
    print(format(1234, "0" + width + ","), format(-1.5, "0" + width + ","))
