# Each slot must be a string that is an identifier.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: valid_identifier
# since: 3.9
for slots in [1], ["a b"], [""], 5:
    try:
        type("C", (), {"__slots__": slots})
    except TypeError:
        print("TypeError")
