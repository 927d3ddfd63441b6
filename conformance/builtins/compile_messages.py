# compile checks its flags, level, mode and file name.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin ValueError, builtin compile
# exercises: builtin_compile_impl
# since: 3.9
try:
    compile("", "f", "exec", 1)
except ValueError as e:
    print(e)
try:
    compile("", "f", "exec", optimize=3)
except ValueError as e:
    print(e)
try:
    compile("", "f", "x")
except ValueError as e:
    print(e)
try:
    compile("", "f", "x", 0x400)
except ValueError as e:
    print(e)
try:
    compile("", "f", "func_type")
except ValueError as e:
    print(e)
try:
    compile("", 1, "exec")
except TypeError as e:
    print(e)
try:
    compile("", "f", "ex\0ec")
except ValueError as e:
    print(e)
