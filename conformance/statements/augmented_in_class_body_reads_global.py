# In a class body, += reads a global and binds a class variable.
# level: language
# needs:
# exercises: LOAD_NAME
# since:
n = 1
class C:
    n += 1
print(n, C.n)
