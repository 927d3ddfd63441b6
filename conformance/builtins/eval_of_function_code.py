# eval runs a function's code if it needs no arguments.
# level: detail
# needs: functions, exceptions, generators, code-objects, builtin TypeError, builtin eval, builtin list
# exercises: PyEval_EvalCode
# since: 3.9
def f():
    return x
def g(a):
    pass
def gen():
    yield 1
print(eval(f.__code__, {"x": 1}, {"x": 2}), list(eval(gen.__code__)))
try:
    eval(g.__code__)
except TypeError as e:
    print(e)
