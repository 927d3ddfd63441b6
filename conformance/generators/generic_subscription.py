# The three generator types can be subscripted.
# level: detail
# needs: generators, generator-expressions, async, async-generators, builtin int, builtin type
# exercises: PyGen_Type
# since: 3.13
async def a():
    yield
print(type(i for i in "")[int, None, None], type(a())[int])
