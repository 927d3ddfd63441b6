# Starred and plain arguments mix in order.
# level: language
# needs:
# exercises: codegen_call_helper
# since:
def f(*a):
    print(a)
f(*"ab", 1, *[], *range(2), 3)
