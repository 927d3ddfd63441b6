# After a handler has finished, finally sees no exception.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
try:
    raise KeyError
except KeyError:
    pass
finally:
    try:
        raise
    except RuntimeError:
        print("RuntimeError")
