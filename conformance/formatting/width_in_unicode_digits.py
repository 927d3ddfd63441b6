# A width may be written in any decimal digits.
# level: detail
# needs:
# exercises: get_integer
# since:
print(format(1, "*>\u0663"))
