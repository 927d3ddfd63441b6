# A rebuilt module's code still hides the variable of its comprehension.
# level: detail
# needs: keyword-arguments, exceptions, comprehensions, builtin ValueError, builtin compile, builtin exec, builtin locals, builtin sorted
# exercises: PyUnstable_Code_NewWithPosOnlyArgs
# since: 3.12
code = compile("print([sorted(locals()) for x in [1]], 'x' in locals())", "", "exec")
exec(code.replace(), {"print": print}, {})
try:
    code.replace(co_varnames=(), co_nlocals=0)
except ValueError as e:
    print(e)
