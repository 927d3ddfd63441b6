# A module that raised is run again at the next import.
# level: language
# needs: exceptions, builtin KeyError, builtin NameError
# exercises: remove_module
# since: 3.9
try:
    import _raises
except KeyError:
    print("KeyError")
try:
    import _raises
except KeyError:
    print("KeyError")
try:
    _raises
except NameError:
    print("NameError")
