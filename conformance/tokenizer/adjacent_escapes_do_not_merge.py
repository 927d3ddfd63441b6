# An escape cannot continue into the next literal.
# level: language
# needs:
# exercises: _PyPegen_concatenate_strings
# since:
print(len("\1" "1"))
