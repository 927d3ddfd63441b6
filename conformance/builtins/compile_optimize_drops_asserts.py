# With optimize=1, assertions vanish and __debug__ is false.
# level: language
# needs:
# exercises: builtin_compile_impl
# since:
for level in 0, 1:
    exec(compile("assert print('checked') or 1\nprint(__debug__)", "f", "exec", optimize=level))
