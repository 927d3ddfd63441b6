# eval does not see an enclosing variable that its caller does not use.
# level: language
# needs:
# exercises: builtin_eval_impl
# since:
def outer(a):
    def inner():
        return eval("a")
    return inner
try:
    outer(1)()
except NameError:
    print("NameError")
