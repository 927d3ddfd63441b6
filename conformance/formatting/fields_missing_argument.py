# A missing position is an IndexError, and a missing name a KeyError.
# level: language
# needs:
# exercises: get_field_object
# since:
try:
    "{}{}".format(1)
except IndexError:
    print("IndexError")
try:
    "{a}".format(1)
except KeyError:
    print("KeyError")
