# Braces in an adjacent plain literal are not fields.
# level: language
# needs:
# exercises: _PyPegen_concatenate_strings
# since:
x = 1
print("{x}" f"{x}" "" f"" "{{" f"{x}{{")
