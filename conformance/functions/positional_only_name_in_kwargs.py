# A positional-only name is free for `**kwargs`.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, positional-only
# exercises: initialize_locals
# since: 3.9
def f(name, /, **kwargs):
    return name, kwargs
print(f(1, name=2))
