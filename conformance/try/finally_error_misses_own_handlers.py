# An error in finally is not seen by the same statement's handlers.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
def f():
    try:
        return
    except KeyError:
        print("own handler")
    finally:
        raise KeyError
try:
    f()
except KeyError:
    print("KeyError")
