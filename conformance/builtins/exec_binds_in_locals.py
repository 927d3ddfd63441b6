# exec binds in the locals, unless a name is declared global.
# level: language
# needs:
# exercises: builtin_exec_impl
# since:
g, l = {}, {}
print(exec("global a\na = b = 1", g, l))
print("a" in g, "b" in g, l)
