# exec explains what is wrong with each argument.
# level: detail
# needs: lambda, keyword-arguments, exceptions, code-objects, builtin TypeError, builtin compile, builtin exec
# exercises: builtin_exec_impl
# since: 3.11
try:
    exec(1)
except TypeError as e:
    print(e)
try:
    exec("1", [])
except TypeError as e:
    print(e)
try:
    exec("1", {}, 1)
except TypeError as e:
    print(e)
try:
    exec("1", closure=())
except TypeError as e:
    print(e)
try:
    exec(compile("1", "f", "exec"), closure=())
except TypeError as e:
    print(e)
try:
    exec((lambda x: lambda: x)(0).__code__, closure=(1,))
except TypeError as e:
    print(e)
