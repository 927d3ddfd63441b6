# In a class body, only the first iterable of a comprehension sees the class's names.
# level: language
# needs: classes, comprehensions, builtin hasattr
# exercises: symtable_handle_comprehension
# since: 3.9
x = "global"


class C:
    x = "class"
    seen = [(x, y) for y in [x]]


print(C.seen, hasattr(C, "y"))
