# A class as the cause is instantiated.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError, builtin type
# exercises: do_raise
# since: 3.9
try:
    raise KeyError from ValueError
except KeyError as e:
    print(type(e.__cause__) is ValueError, e.__context__, e.__suppress_context__)
