# Each key is evaluated before its value.
# level: language
# needs: functions, keyword-arguments, comprehensions
# exercises: codegen_dict
# since: 3.9
def note(value):
    print(value, end=" ")
    return value
print({note(1): note(2), note(3): note(4)}, {note(k): note(-k) for k in (5, 6)})
