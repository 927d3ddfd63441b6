# eval puts __builtins__ in globals that lack it.
# level: language
# needs:
# exercises: _PyEval_EnsureBuiltins
# since:
g, l = {}, {}
eval("0", g, l)
print(list(g), l)
