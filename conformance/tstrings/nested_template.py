# A field may hold a template or an f-string.
# level: language
# needs: f-strings, t-strings
# exercises: codegen_interpolation
# since: 3.14
outer = t"{t"{1}"}{f"{2}"}"
print(outer.values[0].values, outer.values[1])
