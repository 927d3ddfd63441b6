# await works in an f-string's field and specification.
# level: language
# needs: exceptions, async, f-strings, builtin StopIteration
# exercises: codegen_formatted_value
# since: 3.9
async def v(x):
    return x
async def f():
    return f"{await v(7):0{await v(3)}}"
try:
    f().send(None)
except StopIteration as stop:
    print(stop.value)
