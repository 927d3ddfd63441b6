# A class as the cause is instantiated.
# level: language
# needs:
# exercises: do_raise
# since:
try:
    raise KeyError from ValueError
except KeyError as e:
    print(type(e.__cause__) is ValueError, e.__context__, e.__suppress_context__)
