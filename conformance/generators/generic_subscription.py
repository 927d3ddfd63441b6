# The three generator types can be subscripted.
# level: detail
# needs:
# exercises: PyGen_Type
# since:
async def a():
    yield
print(type(i for i in "")[int, None, None], type(a())[int])
