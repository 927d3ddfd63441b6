# A specification may be built from fields.
# level: language
# needs: floats, f-strings
# exercises: fstring_full_format_spec
# since: 3.9
width, digits = 8, 2
print(f"{3.14159:{width}.{digits}f}|{1:{'*'}^{width - 3}}|{7:{3:02}}")
