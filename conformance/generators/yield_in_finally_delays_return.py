# A yield in finally holds back the return value.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: codegen_try_finally
# since: 3.9
def g():
    try:
        return "value"
    finally:
        yield "cleanup"
it = g()
print(next(it))
try:
    next(it)
except StopIteration as stop:
    print(stop.value)
