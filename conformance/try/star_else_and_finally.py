# else and finally work with except*.
# level: language
# needs:
# exercises: codegen_try_star_finally
# since:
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
