# Binary, octal and hexadecimal digits are grouped in fours, and only by _.
# level: language
# needs: exceptions, builtin ValueError, builtin format
# exercises: parse_internal_render_format_spec
# since: 3.9
print(format(0x12345, "#_x"), format(255, "_b"), format(8**5, "_o"))
try:
    format(1, ",x")
except ValueError:
    print("ValueError")
