# A positional-only name is free for `**kwargs`.
def f(name, /, **kwargs):
    return name, kwargs
print(f(1, name=2))
