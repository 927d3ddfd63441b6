# Only exceptions and their classes can be raised.
# level: language
# needs:
# exercises: do_raise
# since:
for x in "text", int, None, (KeyError, 1):
    try:
        raise x
    except TypeError:
        print("TypeError")
