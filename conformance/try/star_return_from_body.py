# return may leave the body of a try with except*.
# level: language
# needs:
# exercises: codegen_try_star_except
# since:
def f():
    try:
        return 1
    except* KeyError:
        pass
    finally:
        print("finally")
print(f())
