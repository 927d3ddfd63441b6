# Code with free variables runs only with a closure.
# level: language
# needs: functions, keyword-arguments, exceptions, code-objects, builtin TypeError, builtin exec
# exercises: builtin_exec_impl
# since: 3.11
def outer(x):
    def f():
        print(x)
    return f
f = outer(3)
try:
    exec(f.__code__)
except TypeError:
    print("TypeError")
exec(f.__code__, {}, closure=f.__closure__)
