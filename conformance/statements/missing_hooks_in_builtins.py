# class and import report when their builtin is missing.
# level: detail
# needs:
# exercises: LOAD_BUILD_CLASS
# since:
try:
    exec("class C: pass", {"__builtins__": {}})
except NameError as e:
    print(e)
try:
    exec("import a", {"__builtins__": {}})
except ImportError as e:
    print(e)
