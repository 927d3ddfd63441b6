# __builtins__ is the namespace where the function finds builtins.
# level: detail
# needs: lambda, builtin eval, builtin len
# exercises: func_new_impl
# since: 3.10
mine = {"len": 5}
f = eval("lambda: len", {"__builtins__": mine})
print(f.__builtins__ is mine, f())
