# At module level and in a class, exec binds real names.
# level: language
# needs:
# exercises: builtin_exec_impl
# since:
exec("x = 1")
class C:
    exec("y = x + 1")
print(x, C.y)
