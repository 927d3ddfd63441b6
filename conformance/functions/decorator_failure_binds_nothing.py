# When a decorator raises, the name keeps its old value.
# level: language
# needs: functions, decorators, exceptions, builtin KeyError
# exercises: codegen_apply_decorators
# since: 3.9
f = "old"
def bad(g):
    raise KeyError
try:
    @bad
    def f():
        pass
except KeyError:
    print(f)
