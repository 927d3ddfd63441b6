# Spaces around the expression are ignored, and allow a display in braces.
# level: language
# needs: sets, f-strings
# exercises: fstring_replacement_field
# since: 3.9
print(f"{ 1 }", f"{ {1: 2}[1] }", f"{ {3} }")
