# Module code made into a function uses the globals as its locals.
# level: detail
# needs: lambda, del, builtin compile, builtin type
# exercises: STORE_NAME
# since: 3.9
ns = {"a": 1}
f = type(lambda: 0)(compile("b = a + 1; del a", "f", "exec"), ns)
print(f(), ns)
