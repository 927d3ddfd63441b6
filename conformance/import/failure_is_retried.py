# A module that raised is run again at the next import.
# level: language
# needs:
# exercises: remove_module
# since:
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
