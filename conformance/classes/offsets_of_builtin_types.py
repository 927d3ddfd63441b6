# __dictoffset__ and __weakrefoffset__ give the places of the fields in CPython's structs.
# level: detail
# needs:
# exercises: type_members
# since:
def generator():
    yield
for value in generator, generator(), generator.__code__, len, classmethod(len), list[int]:
    print(type(value).__name__, type(value).__dictoffset__, type(value).__weakrefoffset__)
