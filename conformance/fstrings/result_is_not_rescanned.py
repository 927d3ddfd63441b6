# Braces in a value are not expanded again.
# level: language
# needs: f-strings
# exercises: BUILD_STRING
# since: 3.9
x = "{x}"
print(f"{x}{x}")
