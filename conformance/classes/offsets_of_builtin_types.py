# __dictoffset__ and __weakrefoffset__ give the places of the fields in CPython's structs.
# level: detail
# needs: functions, generators, code-objects, builtin classmethod, builtin int, builtin len, builtin list, builtin type
# exercises: type_members
# since: 3.12
def generator():
    yield
for value in generator, generator(), generator.__code__, len, classmethod(len), list[int]:
    print(type(value).__name__, type(value).__dictoffset__, type(value).__weakrefoffset__)
