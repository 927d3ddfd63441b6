# A handler may delete its own name.
# level: language
# needs:
# exercises: codegen_try_except
# since:
def f():
    try:
        raise KeyError
    except KeyError as e:
        del e
    print("fine")
f()
