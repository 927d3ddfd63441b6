# eval puts __builtins__ in globals that lack it.
# level: language
# needs: builtin eval, builtin list
# exercises: _PyEval_EnsureBuiltins
# since: 3.9
g, l = {}, {}
eval("0", g, l)
print(list(g), l)
