# A function keeps the globals in which it was defined.
# level: language
# needs: functions, builtin exec, builtin globals
# exercises: builtin_globals_impl
# since: 3.9
ns = {"x": "theirs"}
exec("def f(): return x, globals()", ns)
x = "mine"
value, seen = ns["f"]()
print(value, seen is ns)
