# The conversion is applied first, and the specification to its text.
# level: language
# needs: f-strings
# exercises: CONVERT_VALUE
# since: 3.9
x = "é"
print(f"{x!r:>5}|{x!a}|{12!s:4}|{12:4}")
