# Releasing deeply nested containers does not overflow the stack.
# level: detail
# needs: del, builtin range
# exercises: list_dealloc
# since: 3.9
x = None
for n in range(100000):
    x = [({0: x},)]
del x
print("freed")
