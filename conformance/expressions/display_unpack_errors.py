# What cannot be unpacked is named.
for source in "[*1]", "{*1}", "{**1}", "print(*1)", "print(**1)", "print(0, *1)":
    try:
        eval(source)
    except TypeError as error:
        print(error)
