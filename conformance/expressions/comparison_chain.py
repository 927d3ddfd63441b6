# A chain evaluates each operand once, and stops at the first false link.
# level: language
# needs:
# exercises: codegen_compare
# since:
def note(value):
    print("operand", value)
    return value
print(note(1) < note(2) <= note(2) != note(2) < note(9))
