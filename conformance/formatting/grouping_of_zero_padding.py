# Padding zeros are grouped too, and never start with a separator.
# level: language
# needs:
# exercises: _PyUnicode_InsertThousandsGrouping
# since:
for width in "5", "6", "7", "8", "9":
    print(format(1234, "0" + width + ","), format(-1.5, "0" + width + ","))
