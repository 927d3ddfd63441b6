# A specification may be built from fields.
# level: language
# needs:
# exercises: fstring_full_format_spec
# since:
width, digits = 8, 2
print(f"{3.14159:{width}.{digits}f}|{1:{'*'}^{width - 3}}|{7:{3:02}}")
