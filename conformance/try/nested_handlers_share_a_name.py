# An inner handler with the same name unbinds it for the outer.
# level: language
# needs: exceptions, builtin KeyError, builtin NameError, builtin ValueError
# exercises: codegen_try_except
# since: 3.9
try:
    raise KeyError
except KeyError as e:
    try:
        raise ValueError
    except ValueError as e:
        pass
    try:
        e
    except NameError:
        print("NameError")
