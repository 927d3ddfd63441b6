# A loop within an except* clause may use break.
# level: language
# needs:
# exercises: codegen_try_star_except
# since:
try:
    raise KeyError
except* KeyError:
    for i in 1, 2:
        print(i)
        break
