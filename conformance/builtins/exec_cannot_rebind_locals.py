# exec does not change a function's variables.
# level: language
# needs:
# exercises: builtin_exec_impl
# since:
def f():
    x = 1
    exec("x = 2")
    return x
print(f())
