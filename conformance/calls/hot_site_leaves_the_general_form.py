# A site that was specialised for a callable object does not stay so once it calls Python functions.
# level: detail
# needs: functions, keyword-arguments, classes, comprehensions, import dis, builtin range
# exercises: _CHECK_IS_NOT_PY_CALLABLE
# since: 3.11
import dis
class Callable:
    def __call__(self):
        pass
def function():
    pass
def call(f):
    f()
for f in Callable(), function:
    for _ in range(200):
        call(f)
print("CALL_NON_PY_GENERAL" in [it.opname for it in dis.get_instructions(call, adaptive=True)])
