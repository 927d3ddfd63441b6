# In a class, only the first iterable of a generator expression sees class variables.
# level: language
# needs: classes, exceptions, generator-expressions, builtin NameError, builtin list
# exercises: symtable_handle_comprehension
# since: 3.9
class C:
    xs = [1]
    a = list(x for x in xs)
    try:
        list(xs for x in xs)
    except NameError:
        print("NameError")
print(C.a)
