# An interpolation's expression loses the space at its end.
# level: detail
# needs: t-strings
# exercises: _PyPegen_interpolation
# since: 3.14
x = 5
for template in t"{ x  }", t"{x = }":
    print(template.strings, [template.interpolations[0].expression])
