# The handler's name is deleted also when the handler raises.
# level: language
# needs:
# exercises: codegen_try_except
# since:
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
