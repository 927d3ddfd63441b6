# Raising a caught exception again adds to its traceback.
# level: language
# needs: exceptions, tracebacks, builtin KeyError, builtin range
# exercises: do_raise
# since: 3.9
error = KeyError()
for i in range(3):
    try:
        raise error
    except KeyError:
        pass
tb = error.__traceback__
while tb:
    print(tb.tb_lineno)
    tb = tb.tb_next
