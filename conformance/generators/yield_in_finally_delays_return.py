# A yield in finally holds back the return value.
# level: language
# needs:
# exercises: codegen_try_finally
# since:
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
