# class and import report when their builtin is missing.
# level: detail
# needs: classes, exceptions, builtin ImportError, builtin NameError, builtin exec
# exercises: LOAD_BUILD_CLASS
# since: 3.9
try:
    exec("class C: pass", {"__builtins__": {}})
except NameError as e:
    print(e)
try:
    exec("import a", {"__builtins__": {}})
except ImportError as e:
    print(e)
