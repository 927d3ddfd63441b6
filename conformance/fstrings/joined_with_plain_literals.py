# Braces in an adjacent plain literal are not fields.
# level: language
# needs: f-strings
# exercises: _PyPegen_concatenate_strings
# since: 3.9
x = 1
print("{x}" f"{x}" "" f"" "{{" f"{x}{{")
print(f"{x}" "}")
