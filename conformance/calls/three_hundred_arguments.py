# A call and a def can have more than 255 arguments.
# level: language
# needs: comprehensions, builtin eval, builtin exec, builtin map, builtin range, builtin str
# exercises: codegen_call_helper
# since: 3.9
names = ["a" + str(i) for i in range(300)]
exec("def f(" + ",".join(names) + "): return a0, a255, a299")
print(eval("f(" + ",".join(map(str, range(300))) + ")"))
