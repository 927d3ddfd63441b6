# else and finally work with except*.
# level: language
# needs: exceptions, except-star, builtin KeyError
# exercises: codegen_try_star_finally
# since: 3.11
for fail in 0, 1:
    try:
        if fail:
            raise KeyError
    except* KeyError:
        print("handler")
    else:
        print("else")
    finally:
        print("finally")
