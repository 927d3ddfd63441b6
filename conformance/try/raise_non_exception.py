# Only exceptions and their classes can be raised.
# level: language
# needs: exceptions, builtin KeyError, builtin TypeError, builtin int
# exercises: do_raise
# since: 3.9
for x in "text", int, None, (KeyError, 1):
    try:
        raise x
    except TypeError:
        print("TypeError")
