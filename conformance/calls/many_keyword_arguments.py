# Forty keywords in one call keep their order.
# level: language
# needs:
# exercises: codegen_subkwargs
# since:
def f(**k):
    return list(k.values())
print(eval("f(" + ",".join(["k%d=%d" % (i, i) for i in range(40)]) + ")") == list(range(40)))
