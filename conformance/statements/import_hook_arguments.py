# A replaced `__import__` is given the name, the from-list and the level.
# level: detail
# needs: functions, builtin exec
# exercises: _PyEval_ImportName
# since: 3.9
def hook(name, globals, locals, fromlist, level):
    print(name, fromlist, level)
    return hook
hook.x = hook.b = hook
exec("import a.b\nfrom ..c import x\nfrom . import x, b", {"__builtins__": {"__import__": hook}})
