# A missing position is an IndexError, and a missing name a KeyError.
# level: language
# needs: exceptions, builtin IndexError, builtin KeyError
# exercises: get_field_object
# since: 3.9
try:
    "{}{}".format(1)
except IndexError:
    print("IndexError")
try:
    "{a}".format(1)
except KeyError:
    print("KeyError")
