# A function's attributes check the type of what they are given.
# level: detail
# needs: functions, del, exceptions, f-strings, builtin TypeError, builtin setattr
# exercises: func_set_code
# since: 3.14
def function():
    pass


for name in ["code", "name", "qualname", "defaults", "kwdefaults", "annotations", "annotate", "type_params"]:
    try:
        setattr(function, f"__{name}__", 1)
    except TypeError as refusal:
        print(refusal)
del function.__doc__, function.__module__, function.__defaults__
print(function.__doc__, function.__module__, function.__defaults__)
