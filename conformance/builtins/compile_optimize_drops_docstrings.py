# With optimize=2, docstrings vanish.
# level: language
# needs: functions, keyword-arguments, classes, builtin compile, builtin exec
# exercises: builtin_compile_impl
# since: 3.9
for level in 1, 2:
    exec(compile("def f(): 'doc'\nclass C: 'doc'", "f", "exec", optimize=level))
    print(f.__doc__, C.__doc__)
