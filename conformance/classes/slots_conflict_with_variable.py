# A slot cannot share its name with a class variable.
# level: language
# needs:
# exercises: type_new_copy_slots
# since:
try:
    type("C", (), {"__slots__": ["x"], "x": 1})
except ValueError:
    print("ValueError")
