# Infinity and NaN are named when they cannot be converted.
# level: detail
# needs: exceptions, builtin OverflowError, builtin ValueError, builtin float, builtin int
# exercises: PyLong_FromDouble
# since: 3.9
NAN = float("nan")
INF = float("inf")
for x in INF, NAN:
    try:
        int(x)
    except OverflowError as e:
        print(e)
    except ValueError as e:
        print(e)
    try:
        x.as_integer_ratio()
    except OverflowError as e:
        print(e)
    except ValueError as e:
        print(e)
