# A failed item look-up raises its own error.
# level: language
# needs: exceptions, builtin IndexError, builtin KeyError, builtin TypeError
# exercises: getitem_idx
# since: 3.9
try:
    "{0[1]}".format([0])
except IndexError:
    print("IndexError")
try:
    "{0[a]}".format({})
except KeyError:
    print("KeyError")
try:
    "{0[-1]}".format([0])
except TypeError:
    print("TypeError")
