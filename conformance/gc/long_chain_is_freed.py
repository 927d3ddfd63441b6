# Releasing deeply nested containers does not overflow the stack.
# level: language
# needs:
# exercises: list_dealloc
# since:
x = None
for n in range(100000):
    x = [({0: x},)]
del x
print("freed")
