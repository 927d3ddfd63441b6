# A yield in finally holds back the exception.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin next
# exercises: codegen_try_finally
# since: 3.9
def g():
    try:
        raise KeyError
    finally:
        yield "cleanup"
it = g()
print(next(it))
try:
    next(it)
except KeyError:
    print("KeyError")
