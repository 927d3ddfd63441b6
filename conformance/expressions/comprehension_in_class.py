# Only the first iterable sees the class's names.
# level: detail
# needs:
# exercises: symtable_handle_comprehension
# since:
class C:
    items = 1, 2
    first = [n for n in items]
    try:
        [items for n in items]
    except NameError as error:
        print(first, error)
