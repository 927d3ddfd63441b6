# The handler's name is deleted when break leaves the handler.
# level: language
# needs:
# exercises: codegen_unwind_fblock
# since:
while True:
    try:
        raise KeyError
    except KeyError as e:
        break
try:
    e
except NameError:
    print("NameError")
