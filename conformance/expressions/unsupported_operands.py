# Each operator names itself in its error.
# level: detail
# needs: exceptions, builtin TypeError, builtin eval
# exercises: binop_type_error
# since: 3.14
for source in "None + 1", "None @ 1", "None ** 1", "-None", "~1.5", "None < 1", "None[0]", "None()", "1 in 1":
    try:
        eval(source.replace("None", "nothing"), {"nothing": None})
    except TypeError as error:
        print(error)
