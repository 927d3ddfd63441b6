# What cannot be unpacked is named.
# level: detail
# needs:
# exercises: LIST_EXTEND, DICT_UPDATE
# since:
for source in "[*1]", "{*1}", "{**1}", "print(*1)", "print(**1)", "print(0, *1)":
    try:
        eval(source)
    except TypeError as error:
        print(error)
