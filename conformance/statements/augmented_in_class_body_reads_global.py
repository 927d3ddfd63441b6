# In a class body, += reads a global and binds a class variable.
# level: language
# needs: classes
# exercises: LOAD_NAME
# since: 3.9
n = 1
class C:
    n += 1
print(n, C.n)
