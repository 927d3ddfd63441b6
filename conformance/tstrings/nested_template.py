# A field may hold a template or an f-string.
# level: language
# needs:
# exercises: codegen_interpolation
# since:
outer = t"{t"{1}"}{f"{2}"}"
print(outer.values[0].values, outer.values[1])
