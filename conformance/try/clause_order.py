# `else` runs after a body that raises nothing, and `finally` last.
# level: language
# needs: exceptions, builtin KeyError
# exercises: codegen_try_except
# since: 3.9
for fail in False, True:
    try:
        print("body")
        if fail:
            raise KeyError
    except KeyError:
        print("except")
    else:
        print("else")
    finally:
        print("finally")
