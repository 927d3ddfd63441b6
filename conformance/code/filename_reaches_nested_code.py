# Functions get the file name that compile was given.
# level: language
# needs: functions, code-objects, builtin compile, builtin exec
# exercises: builtin_compile_impl
# since: 3.9
exec(compile("def f(): pass", "given.py", "exec"))
print(f.__code__.co_filename)
