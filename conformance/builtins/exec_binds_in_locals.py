# exec binds in the locals, unless a name is declared global.
# level: language
# needs: global, builtin exec
# exercises: builtin_exec_impl
# since: 3.9
g, l = {}, {}
print(exec("global a\na = b = 1", g, l))
print("a" in g, "b" in g, l)
