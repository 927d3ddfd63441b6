# Types without a constructor cannot be called.
# level: detail
# needs:
# exercises: type_call
# since:
for x in iter([]), len, (i for i in ""), {}.keys():
    try:
        type(x)()
    except TypeError as e:
        print(e)
