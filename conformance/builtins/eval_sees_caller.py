# eval without namespaces sees the caller's locals and globals.
# level: language
# needs:
# exercises: builtin_eval_impl
# since:
g = 1
def f(a):
    return eval("a + g")
print(f(2))
