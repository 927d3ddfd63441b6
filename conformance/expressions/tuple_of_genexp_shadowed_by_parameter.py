# A parameter named tuple is called like any other.
# level: language
# needs:
# exercises: maybe_optimize_function_call
# since:
def f(tuple):
    return tuple(x for x in "ab")
print(f(list), f(tuple))
