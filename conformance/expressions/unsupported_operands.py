# Each operator names itself in its error.
# level: detail
# needs:
# exercises: binop_type_error
# since:
for source in "None + 1", "None @ 1", "None ** 1", "-None", "~1.5", "None < 1", "None[0]", "None()", "1 in 1":
    try:
        eval(source.replace("None", "nothing"), {"nothing": None})
    except TypeError as error:
        print(error)
