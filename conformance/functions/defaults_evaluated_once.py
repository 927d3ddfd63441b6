# A default is made when the function is.
def f(items=[]):
    items.append(1)
    return items
f()
print(f(), f.__defaults__)
