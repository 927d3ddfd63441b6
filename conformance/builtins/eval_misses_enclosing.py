# eval does not see an enclosing variable that its caller does not use.
# level: language
# needs: functions, exceptions, builtin NameError, builtin eval
# exercises: builtin_eval_impl
# since: 3.9
def outer(a):
    def inner():
        return eval("a")
    return inner
try:
    outer(1)()
except NameError:
    print("NameError")
