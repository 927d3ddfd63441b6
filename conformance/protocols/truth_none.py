# __bool__ = None makes truth testing fail despite __len__.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin list
# exercises: slot_nb_bool
# since: 3.9
class L(list):
    __bool__ = None
try:
    not L()
except TypeError:
    print("TypeError")
