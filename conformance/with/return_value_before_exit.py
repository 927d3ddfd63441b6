# A return value is computed before __exit__ runs.
# level: language
# needs: functions, variadic-parameters, classes, with, builtin len
# exercises: codegen_unwind_fblock
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        xs.append(1)
        return True
xs = []
def f():
    with M():
        return len(xs)
print(f(), xs)
