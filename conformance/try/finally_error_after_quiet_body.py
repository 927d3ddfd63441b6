# An error in a finally that follows a body without one does not run it again.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_try_finally
# since: 3.9
try:
    try:
        print("body")
    finally:
        print("finally")
        raise KeyError
except KeyError:
    print("KeyError")
