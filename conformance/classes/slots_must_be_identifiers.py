# Each slot must be a string that is an identifier.
# level: language
# needs:
# exercises: valid_identifier
# since:
for slots in [1], ["a b"], [""], 5:
    try:
        type("C", (), {"__slots__": slots})
    except TypeError:
        print("TypeError")
