# Single mode stores the last value in the builtin _, but not from inside a function.
# level: detail
# needs:
# exercises: sys_displayhook
# since:
exec(compile("def f(): 7\n", "f", "single"))
exec(compile("5; f()\n", "f", "single"))
print(_)
