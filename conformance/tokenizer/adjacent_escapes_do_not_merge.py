# An escape cannot continue into the next literal.
# level: language
# needs: builtin len
# exercises: _PyPegen_concatenate_strings
# since: 3.9
print(len("\1" "1"))
