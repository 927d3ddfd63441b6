# What cannot be unpacked is named.
# level: detail
# needs: exceptions, builtin TypeError, builtin eval
# exercises: LIST_EXTEND, DICT_UPDATE
# since: 3.9
for source in "[*1]", "{*1}", "{**1}", "print(*1)", "print(**1)", "print(0, *1)":
    try:
        eval(source)
    except TypeError as error:
        print(error)
