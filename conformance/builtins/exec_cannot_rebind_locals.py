# exec does not change a function's variables.
# level: language
# needs: functions, builtin exec
# exercises: builtin_exec_impl
# since: 3.9
def f():
    x = 1
    exec("x = 2")
    return x
print(f())
