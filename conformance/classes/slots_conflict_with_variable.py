# A slot cannot share its name with a class variable.
# level: language
# needs: exceptions, builtin ValueError, builtin type
# exercises: type_new_copy_slots
# since: 3.9
try:
    type("C", (), {"__slots__": ["x"], "x": 1})
except ValueError:
    print("ValueError")
