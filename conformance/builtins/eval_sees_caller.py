# eval without namespaces sees the caller's locals and globals.
# level: language
# needs: functions, builtin eval
# exercises: builtin_eval_impl
# since: 3.9
g = 1
def f(a):
    return eval("a + g")
print(f(2))
