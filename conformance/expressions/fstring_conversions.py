# An f-string converts, then formats.
# level: language
# needs: floats, f-strings
# exercises: codegen_formatted_value
# since: 3.9
value, width = "é", 6
print(f"{value!r:>{width}}|{value!a}|{value!s:*^5}|{{}}|{3.14159:.2f}|{255:#x}")
