# In finally, a bare raise raises the pending exception.
# level: language
# needs:
# exercises: do_raise
# since:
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
