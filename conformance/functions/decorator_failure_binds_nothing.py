# When a decorator raises, the name keeps its old value.
# level: language
# needs:
# exercises: codegen_apply_decorators
# since:
f = "old"
def bad(g):
    raise KeyError
try:
    @bad
    def f():
        pass
except KeyError:
    print(f)
