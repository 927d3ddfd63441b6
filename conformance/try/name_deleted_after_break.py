# The handler's name is deleted when break leaves the handler.
# level: language
# needs: exceptions, builtin KeyError, builtin NameError
# exercises: codegen_unwind_fblock
# since: 3.9
while True:
    try:
        raise KeyError
    except KeyError as e:
        break
try:
    e
except NameError:
    print("NameError")
