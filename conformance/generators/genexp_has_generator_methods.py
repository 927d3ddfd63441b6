# A generator expression supports send, throw and close.
# level: language
# needs:
# exercises: codegen_genexp
# since:
it = (x for x in range(5))
print(next(it), it.send("ignored"))
it.close()
print(list(it))
