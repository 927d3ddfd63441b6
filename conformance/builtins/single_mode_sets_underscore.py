# Single mode stores the last value in the builtin _, but not from inside a function.
# level: detail
# needs: functions, builtin compile, builtin exec
# exercises: sys_displayhook
# since: 3.9
exec(compile("def f(): 7\n", "f", "single"))
exec(compile("5; f()\n", "f", "single"))
print(_)
