# At module level and in a class, exec binds real names.
# level: language
# needs: classes, builtin exec
# exercises: builtin_exec_impl
# since: 3.9
exec("x = 1")
class C:
    exec("y = x + 1")
print(x, C.y)
