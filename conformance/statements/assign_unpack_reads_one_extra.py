# Unpacking stops after the first item too many.
items = iter(range(10))
try:
    a, b = items
except ValueError:
    print(next(items))
