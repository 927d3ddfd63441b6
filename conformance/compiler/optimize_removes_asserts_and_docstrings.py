# Level 1 drops assertions; level 2 also drops docstrings, without promoting the next string.
# level: detail
# needs: keyword-arguments, builtin compile, builtin exec
# exercises: codegen_assert, remove_docstring
# since: 3.9
source = "def f():\n 'doc'\n 'second'\n assert not print('asserted')\n return __debug__"
for level in 0, 1, 2:
    exec(compile(source, "<case>", "exec", optimize=level))
    print(f(), f.__doc__)
