# Only the first iterable sees the class's names.
class C:
    items = 1, 2
    first = [n for n in items]
    try:
        [items for n in items]
    except NameError as error:
        print(first, error)
