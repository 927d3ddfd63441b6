# With optimize=2, docstrings vanish.
# level: language
# needs:
# exercises: builtin_compile_impl
# since:
for level in 1, 2:
    exec(compile("def f(): 'doc'\nclass C: 'doc'", "f", "exec", optimize=level))
    print(f.__doc__, C.__doc__)
