# Only the first iterable sees the class's names.
# level: detail
# needs: classes, exceptions, comprehensions, builtin NameError
# exercises: symtable_handle_comprehension
# since: 3.9
class C:
    items = 1, 2
    first = [n for n in items]
    try:
        [items for n in items]
    except NameError as error:
        print(first, error)
