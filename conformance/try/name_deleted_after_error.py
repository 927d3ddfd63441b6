# The handler's name is deleted also when the handler raises.
# level: language
# needs: exceptions, builtin KeyError, builtin NameError, builtin ValueError
# exercises: codegen_try_except
# since: 3.9
try:
    try:
        raise KeyError
    except KeyError as e:
        raise ValueError
except ValueError:
    pass
try:
    e
except NameError:
    print("NameError")
