# A loop within an except* clause may use break.
# level: language
# needs: exceptions, except-star, builtin KeyError
# exercises: codegen_try_star_except
# since: 3.11
try:
    raise KeyError
except* KeyError:
    for i in 1, 2:
        print(i)
        break
