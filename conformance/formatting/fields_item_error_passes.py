# A failed item look-up raises its own error.
# level: language
# needs:
# exercises: getitem_idx
# since:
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
