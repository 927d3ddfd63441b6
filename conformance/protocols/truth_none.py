# __bool__ = None makes truth testing fail despite __len__.
# level: language
# needs:
# exercises: slot_nb_bool
# since:
class L(list):
    __bool__ = None
try:
    not L()
except TypeError:
    print("TypeError")
