# Braces in a value are not expanded again.
# level: language
# needs:
# exercises: BUILD_STRING
# since:
x = "{x}"
print(f"{x}{x}")
