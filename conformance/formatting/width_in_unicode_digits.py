# A width may be written in any decimal digits.
# level: detail
# needs: builtin format
# exercises: get_integer
# since: 3.9
print(format(1, "*>\u0663"))
