# Forty keywords in one call keep their order.
# level: language
# needs: functions, variadic-parameters, comprehensions, builtin eval, builtin list, builtin range
# exercises: codegen_subkwargs
# since: 3.9
def f(**k):
    return list(k.values())
print(eval("f(" + ",".join(["k%d=%d" % (i, i) for i in range(40)]) + ")") == list(range(40)))
