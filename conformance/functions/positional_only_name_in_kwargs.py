# A positional-only name is free for `**kwargs`.
# level: language
# needs:
# exercises: initialize_locals
# since:
def f(name, /, **kwargs):
    return name, kwargs
print(f(1, name=2))
