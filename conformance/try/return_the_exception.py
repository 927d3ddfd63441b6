# A handler can return its exception though the name is deleted.
# level: language
# needs:
# exercises: codegen_return
# since:
def f():
    try:
        raise KeyError(1)
    except KeyError as e:
        return e
print(f().args)
