# After a handler has finished, finally sees no exception.
# level: language
# needs: exceptions, builtin KeyError, builtin RuntimeError
# exercises: codegen_try_finally
# since: 3.9
try:
    raise KeyError
except KeyError:
    pass
finally:
    try:
        raise
    except RuntimeError:
        print("RuntimeError")
