# Conditional expressions chain in their else arm.
# level: language
# needs:
# exercises: expression
# since: 3.9
print("a" if 1 else "b" if 0 else "c", 1 + 1 if 0 else 2 + 2)
