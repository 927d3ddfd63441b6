# co_names holds the global and attribute names that the code uses.
# level: language
# needs:
# exercises: code_memberlist
# since:
def f(a):
    return b.c + a
print(sorted(f.__code__.co_names))
