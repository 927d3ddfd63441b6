# In finally, a bare raise raises the pending exception.
# level: language
# needs: exceptions, builtin KeyError
# exercises: do_raise
# since: 3.9
try:
    try:
        raise KeyError
    finally:
        try:
            raise
        except KeyError:
            print("KeyError")
except KeyError:
    print("still pending")
