# A chain evaluates each operand once, and stops at the first false link.
# level: language
# needs: functions
# exercises: codegen_compare
# since: 3.9
def note(value):
    print("operand", value)
    return value
print(note(1) < note(2) <= note(2) != note(2) < note(9))
