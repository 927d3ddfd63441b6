# With optimize=1, assertions vanish and __debug__ is false.
# level: language
# needs: keyword-arguments, assert, builtin __debug__, builtin compile, builtin exec
# exercises: builtin_compile_impl
# since: 3.9
for level in 0, 1:
    exec(compile("assert print('checked') or 1\nprint(__debug__)", "f", "exec", optimize=level))
