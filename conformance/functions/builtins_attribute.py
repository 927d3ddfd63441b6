# __builtins__ is the namespace where the function finds builtins.
# level: language
# needs:
# exercises: func_new_impl
# since:
mine = {"len": 5}
f = eval("lambda: len", {"__builtins__": mine})
print(f.__builtins__ is mine, f())
