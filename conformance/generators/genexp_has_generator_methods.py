# A generator expression supports send, throw and close.
# level: language
# needs: generator-expressions, builtin list, builtin next, builtin range
# exercises: codegen_genexp
# since: 3.9
it = (x for x in range(5))
print(next(it), it.send("ignored"))
it.close()
print(list(it))
