# eval explains what is wrong with each argument.
# level: detail
# needs: lambda, exceptions, code-objects, builtin TypeError, builtin eval
# exercises: builtin_eval_impl
# since: 3.9
try:
    eval(1)
except TypeError as e:
    print(e)
try:
    eval("1", [])
except TypeError as e:
    print(e)
try:
    eval("1", 1)
except TypeError as e:
    print(e)
try:
    eval("1", {}, 1)
except TypeError as e:
    print(e)
try:
    eval((lambda x: lambda: x)(0).__code__)
except TypeError as e:
    print(e)
