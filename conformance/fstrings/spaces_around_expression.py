# Spaces around the expression are ignored, and allow a display in braces.
# level: language
# needs:
# exercises: fstring_replacement_field
# since:
print(f"{ 1 }", f"{ {1: 2}[1] }", f"{ {3} }")
