# Functions get the file name that compile was given.
# level: language
# needs:
# exercises: builtin_compile_impl
# since:
exec(compile("def f(): pass", "given.py", "exec"))
print(f.__code__.co_filename)
