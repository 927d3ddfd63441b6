# return may leave the body of a try with except*.
# level: language
# needs: functions, except-star, builtin KeyError
# exercises: codegen_try_star_except
# since: 3.11
def f():
    try:
        return 1
    except* KeyError:
        pass
    finally:
        print("finally")
print(f())
